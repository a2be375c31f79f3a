recipe: default.v1
assistant_id: nlgpipe-example
language: en

pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
  - name: LogisticRegressionClassifier
  - name: CRFEntityExtractor

policies:
  - name: RulePolicy
