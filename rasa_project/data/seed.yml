# Rasa trains only when it finds a story and some NLU examples. The visitor learns from the bank, not from these.
version: "3.1"

nlu:
  - intent: greet
    examples: |
      - Hello, welcome to the line.
      - Hi there, thanks for texting us.
  - intent: ask_name
    examples: |
      - What may I call you?
      - Would you tell me your first name?

stories:
  - story: opening
    steps:
      - intent: greet
      - action: utter_greet
      - intent: ask_name
      - action: utter_give_identity
