"""The ten styles: what meets each, and how plans are made to."""
