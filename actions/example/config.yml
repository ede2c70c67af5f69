# A stock Rasa assistant with no CrisisBot component. Every message gets the one intent, and so runs the one rule.
recipe: default.v1
assistant_id: crisisbot-actions
language: en
pipeline:
  - name: KeywordIntentClassifier
  - name: FallbackClassifier
    threshold: 1.1
policies:
  - name: RulePolicy
