version: "3.1"
intents: [nlu_fallback, message, debrief]
actions: [action_visitor_reply, action_debrief, action_file_report]
session_config:
  session_expiration_time: 0
