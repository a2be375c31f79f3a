"""The sentence-plan ranker: features, RankBoost and its model file."""
