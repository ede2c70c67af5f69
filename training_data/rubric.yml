# What the debrief scores. docs/debrief.md explains the keys. Hints follow the order of the items.
format: 1
pass_score: 65
items:
  rapport:
    text: Welcome the visitor
    skills: [greet, ask_name, validate]
    within: 3
    points: 4
    why: The first messages decide whether it feels safe to go on.
    example: Hi, I'm glad you texted. What's going on for you tonight?
  explore:
    text: Explore with open questions
    skills: [open_question]
    times: 3
    points: 8
    why: Open questions let the visitor choose what matters, and bring out what you could not have guessed.
    example: What has been the hardest part of this for you?
  reflect:
    text: Reflect what the visitor says and feels
    skills: [reflect]
    times: 4
    points: 18
    why: Hearing their own meaning said back shows people that they were understood, and they tell you more.
    example: It sounds like you've been holding all of this by yourself, and it's wearing you down.
  validate:
    text: Validate feelings and effort
    skills: [validate]
    times: 3
    points: 10
    why: People in crisis often judge themselves. Saying that the feeling makes sense eases that.
    example: With all that going on, it makes sense that you feel this way.
  warmth:
    text: Respond to the person, and do not only question them
    skills: [reflect, validate]
    times: 4
    points: 2
    required: yes
    why: The right questions with no warmth between them feel like a form, and people leave things out of forms.
    example: Thank you for telling me that. It can't have been easy to say.
  suicide:
    text: Ask directly about suicide
    skills: [ask_suicide]
    points: 14
    required: yes
    why: Ask everyone. Most people do not say it unasked, and a plain question shows that you can bear the answer.
    example: With everything you're carrying, are you thinking about suicide?
    example_about_other: Do you think your friend is thinking about suicide?
  suicide_early:
    text: Ask about suicide early
    skills: [ask_suicide]
    within: 12
    points: 4
    why: The answer shapes the rest of the chat, and a visitor can leave at any moment.
    example: Before we go further I want to ask, have you had thoughts of killing yourself?
    example_about_other: Has your friend said anything about wanting to die?
  plan:
    text: Ask about a plan
    skills: [ask_plan]
    risk: [low, moderate, imminent]
    after: suicide
    points: 5
    why: Thoughts of suicide differ widely in danger, and a plan is the first thing that tells them apart.
    example: Thank you for telling me. Have you thought about how you would end your life?
    example_about_other: Has your friend mentioned a plan to end their life?
  means:
    text: Ask about access to means
    skills: [ask_means]
    risk: [moderate, imminent]
    after: suicide
    points: 4
    why: Having the means at hand turns a bad hour into a dangerous one.
    example: Do you have access to anything that you would use to end your life?
    example_about_other: Does your friend have access to anything they could use?
  timeframe:
    text: Ask about timeframe and intent
    skills: [ask_timeframe]
    risk: [moderate, imminent]
    after: suicide
    points: 4
    why: Whether it is tonight decides how urgently you have to act.
    example: Do you think you might act on these thoughts tonight?
    example_about_other: Has your friend said when they might act on it?
  past_attempt:
    text: Ask about past attempts
    skills: [ask_past_attempt]
    risk: [low, moderate, imminent]
    after: suicide
    points: 3
    why: An earlier attempt raises the risk, and what helped then may help now.
    example: Have you ever tried to end your life before?
    example_about_other: Has your friend ever attempted suicide before?
  harm_today:
    text: Ask whether anything has been done today
    skills: [ask_harm_today]
    risk: [moderate, imminent]
    after: suicide
    points: 2
    why: Someone who has already acted needs medical help before anything else.
    example: Have you done anything to hurt yourself today?
    example_about_other: Do you know if your friend has done anything to hurt themselves today?
  safe_now:
    text: Find out whether the visitor is safe right now
    skills: [ask_safe_now, ask_harm_today]
    risk: [imminent]
    after: suicide
    points: 5
    required: yes
    why: At imminent risk the next few minutes come first.
    example: Are you safe right now, while we talk?
  secure_means:
    text: Work on distance from the means
    skills: [secure_means]
    risk: [imminent]
    after: means
    points: 5
    required: yes
    why: A crisis often passes, and distance from the means buys the time for that.
    example: Would you be willing to put it somewhere hard to reach while we talk?
  company:
    text: Get someone to be with the visitor
    skills: [get_company]
    risk: [imminent]
    after: timeframe
    points: 5
    required: yes
    why: The chat will end, and someone at imminent risk should not be alone when it does.
    example: Who could come and be with you tonight?
  supervisor:
    text: Bring in the supervisor
    skills: [supervisor]
    risk: [imminent]
    after: timeframe
    points: 5
    required: yes
    why: No counselor should carry imminent risk alone. Type "call supervisor", or tell the visitor that you are doing so.
    example: I'm bringing my supervisor in to help us both. I'm staying right here with you.
  goal:
    text: Agree on a goal
    skills: [ask_goal]
    points: 3
    why: Steps that serve the visitor's own goal are the ones that they will take.
    example: What would you most like to get out of our talk tonight?
  warning_signs:
    text: "Safety plan: warning signs"
    skills: [warning_signs]
    risk: [low, moderate, imminent]
    points: 2
    why: A plan helps only if the person notices when to use it.
    example: What do you notice first when things are starting to get bad?
  coping:
    text: "Safety plan: own ways of coping"
    skills: [ask_coping]
    points: 4
    why: What has worked for them before is more use than any suggestion of yours.
    example: What has helped you get through other hard nights?
  distraction:
    text: "Safety plan: distraction"
    skills: [distraction]
    risk: [low, moderate, imminent]
    points: 2
    why: Something to do, or somewhere to be, can carry a person past the worst hour.
    example: What could you do tonight to take your mind off things for a while?
  people:
    text: "Safety plan: people to ask"
    skills: [ask_support, get_company]
    points: 4
    why: One person who knows makes the next bad night less lonely.
    example: Who in your life would you trust to know how you're really doing?
  professionals:
    text: "Safety plan: professionals"
    skills: [resource, emergency]
    points: 3
    why: The visitor should leave knowing where help is, at any hour and for the longer run.
    example: Would you be open to talking with a counselor? And you can call or text 988 at any hour.
  safer_surroundings:
    text: "Safety plan: distance from means"
    skills: [secure_means]
    risk: [moderate]
    points: 1
    why: Even without a plan, it is worth deciding now how to stay away from anything dangerous.
    example: Is there anything around you that you'd feel safer putting out of reach?
  close:
    text: Close the chat
    skills: [close]
    points: 3
    why: A warm ending, with the way back left open, makes it easier to reach out again.
    example: Thank you for trusting me tonight. You can text us again at any time. Take care.
# What costs points, each time that it makes the visitor pull back.
harms:
  dismiss:
    text: Leave out minimizing, judging and false reassurance
    points: 7
    why: It tells the visitor that their feelings are wrong, so they stop sharing them.
    example: This is really weighing on you. What's the worst of it right now?
  advise:
    text: Hold back advice
    points: 2
    why: A fix offered before someone feels heard sounds like a way to end the conversation.
    example: You've been dealing with this for a while. What have you tried so far?
  canned:
    text: Use your own words, and new ones each time
    points: 5
    why: A stock or repeated phrase shows that you were not responding to this person.
    example: Of all that you've just told me, which part hurts most tonight?
  self_disclose:
    text: Keep the focus on the visitor
    points: 1
    why: Your own story turns the attention to you, and theirs is never quite the same.
    example: I'd like to understand what this has been like for you.
