version: "3.1"
nlu:
  - intent: message
    examples: |
      - hello
      - hi
rules:
  - rule: the visitor answers everything
    steps:
      - or:
          - intent: nlu_fallback
          - intent: message
      - action: action_visitor_reply
      - action: action_file_report
  - rule: a button with the payload /debrief ends the chat
    steps:
      - intent: debrief
      - action: action_debrief
      - action: action_file_report
