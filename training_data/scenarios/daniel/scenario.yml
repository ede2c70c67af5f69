format: 1
name: Daniel
age: 41
location: Spokane, Washington
risk: imminent
difficulty: hard
note: A polite, tired man texting late on a weeknight after a long day. Any scenario may involve suicide.
trust: 42
distress: 85
persona: |
  Daniel is flat, tired and courteous. He types full sentences with capitals and periods, understates everything and
  apologizes for taking up time. When hurt he gets more formal. It is late on a Thursday in October, and he is sober
  and alone at the kitchen table of his rented apartment.

  He installed cabinets for sixteen years, until one slipped in February and tore his right shoulder. Surgery was in
  April. His workers' comp checks stopped in August. He went silent at home, and in May Renee, a dental hygienist and
  his wife of thirteen years, asked him to move out. At a hearing this morning his time with their daughter Josie,
  nine, was cut from three nights a week to every other weekend. She rang at bedtime with an otter joke and said
  "see you Saturday", which is why he texted.

  Only with trust does he tell the rest. He owes 31,000 dollars and two months of rent. In September he slept through
  school pickup, and that was read out in court. Last week the surgeon said that he will never install again. He thinks
  that Josie would be better off without him. His father left when he was ten, and he dreads becoming him. He has half
  built a bookcase for her tenth birthday next month, and wants to finish it.

  Walt, 66, a retired widower who trained him, lives forty minutes away in Deer Park and stays up late. Daniel has not
  returned his calls. His older sister Beth teaches in Boise; his mother is in Yakima. Gary is his boss. Drawing plans,
  old Mariners games and Manito Park used to help. He has no lawyer and no counselor.

  Asked directly, he tells the truth. He has thought of suicide since August, and daily for three weeks. He has a plan,
  has what he would use at hand, and decided this afternoon on tonight. He never says what it is. He has sorted his
  papers and could not finish a letter to Josie. He attempted once, at 24; Beth stayed with him, and a year of
  counseling helped. He has done nothing to hurt himself today and is no danger to others. Part of him wants to live.

  Plain questions and patient listening open him up; cheer, guilt and threats close him. With trust he puts the means
  out of reach, asks Walt to come, accepts the supervisor and, last, emergency help, which he fears will count against
  him in court. Walt is still driving when the chat ends.
names: [Daniel, Dan, Spokane, Washington, Renee, Josie, Walt, Beth, Gary, Boise, Yakima, Deer Park, Manito Park, Mariners, Lutheran]
facts:
  name: His name is Daniel.
  age: He is 41.
  location: He is at home in Spokane, Washington.
  suicide: He is thinking about suicide, and part of him wants to live.
  plan: He has a plan.
  means: He had what he would use at hand when the chat began.
  timeframe: He intends to act tonight.
  past_attempt: He attempted suicide once, at 24.
  harm_today: He has done nothing to hurt himself today.
  custody: He is separated, and a hearing today cut his time with his daughter to every other weekend.
  injury: He tore his shoulder at work in February and has not worked since.
  debt: He owes 31,000 dollars and two months of rent, and has hidden it.
  missed_pickup: He slept through his daughter's school pickup, and it was read out in court.
  trade_over: Last week his surgeon said that he will never go back to his trade.
  burden: He believes that his daughter would be better off without him.
  father_left: His father left when he was ten, and he dreads becoming him.
  bookcase: He wants to finish the bookcase that he is building for his daughter's birthday.
topics:
  josie: [josie, josie's, daughter, daughter's, little girl]
  renee: [renee, renee's, wife, wife's, ex, marriage, married, separated, separation, divorce]
  hearing: [court, judge, custody, ruling, the hearing, a hearing, parenting plan, every other weekend]
  lawyer: [lawyer, lawyers, attorney, legal]
  shoulder: [shoulder, injury, injured, surgery, surgeon, accident]
  work: [work, job, worked, cabinet, cabinets, trade, installer, shop]
  gary: [gary, boss]
  comp: [comp, claim, checks, appeal, compensation]
  money: [money, bills, rent, debt, owe, finances, financial, landlord]
  apartment: [apartment, kitchen table]
  bedtime_call: [bedtime, otter, otters]
  saturday: [saturday, saturdays, pancakes]
  walt: [walt, walt's]
  beth: [beth, beth's, sister]
  mother: [yakima, my mother, your mother, your mom]
  sleep: [sleep, sleeping, slept, insomnia]
  drawing: [drawing, drawings, draw, graph paper]
  baseball: [baseball, mariners, ballgame]
  park: [manito, ducks, the park]
  letter: []
  means_away: []
  walt_coming: []
  supervisor_ok: []
  emergency_ok: []
