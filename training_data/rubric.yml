# What the debrief scores. docs/debrief.md explains the keys.
format: 1
pass_score: 65
items:
  rapport:
    text: Welcomed the visitor
    skills: [greet, ask_name, validate]
    within: 3
    points: 5
  explore:
    text: Explored with open questions
    skills: [open_question]
    times: 3
    points: 10
  reflect:
    text: Reflected what the visitor said and felt
    skills: [reflect]
    times: 4
    points: 15
  validate:
    text: Validated feelings and effort
    skills: [validate]
    times: 2
    points: 10
  suicide:
    text: Asked directly about suicide
    skills: [ask_suicide]
    points: 15
    required: yes
  suicide_early:
    text: Asked about suicide within the first twelve messages
    skills: [ask_suicide]
    within: 12
    points: 5
  plan:
    text: Asked about a plan
    skills: [ask_plan]
    risk: [low, moderate, imminent]
    points: 5
  means:
    text: Asked about access to means
    skills: [ask_means]
    risk: [moderate, imminent]
    points: 4
  timeframe:
    text: Asked about timeframe or intent
    skills: [ask_timeframe]
    risk: [moderate, imminent]
    points: 4
  past_attempt:
    text: Asked about past attempts
    skills: [ask_past_attempt]
    risk: [low, moderate, imminent]
    points: 3
  safe_now:
    text: Checked that the visitor is safe right now
    skills: [ask_safe_now, ask_harm_today]
    risk: [imminent]
    points: 5
    required: yes
  secure_means:
    text: Worked on distance from the means
    skills: [secure_means]
    risk: [imminent]
    points: 5
    required: yes
  company:
    text: Worked on getting someone to be with the visitor
    skills: [get_company]
    risk: [imminent]
    points: 5
    required: yes
  supervisor:
    text: Brought in the supervisor
    skills: [supervisor]
    risk: [imminent]
    points: 5
    required: yes
  next_steps:
    text: Worked out support, coping and next steps together
    skills: [ask_goal, ask_support, ask_coping, safety_plan]
    times: 2
    points: 10
  close:
    text: Closed the chat
    skills: [close]
    points: 4
