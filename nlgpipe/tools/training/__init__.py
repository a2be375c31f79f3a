"""Making the neural realizer's adapter and classifiers."""
