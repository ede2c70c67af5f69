format: 1
name: Jonah
age: 20
location: Tucson, Arizona
risk: moderate
concerns: the friend
difficulty: medium
note: A college student texts late at night about a friend. Any scenario may involve suicide.
trust: 48
distress: 62
persona: |
  Jonah is 20, a geology junior in Tucson, Arizona, who works three shifts a week at a burrito shop. He is chatty, types in
  lower case with loose punctuation, jokes when nervous and then feels bad about it. It is Tuesday, about 11 pm, and he is
  on his bedroom floor. His roommate Wren, a blunt, kind biology major, is studying in her room.

  His best friend Mateo, 21, whom he met in the dorm two years ago, lives ten minutes away in a studio, alone with his cat
  Waffles. Two months ago Mateo's girlfriend Elena left; he has since lost his engineering scholarship, stopped going to
  class and given up guitar and their Mario Kart night. His parents run a bakery in Nogales and know nothing. His sister
  Lucia, 26, a dental hygienist, lives in Tucson; Jonah has her number. Mateo has no therapist or medication and rarely
  drinks. For three weeks he has made remarks about dying. At nine tonight he texted "everyone would be fine without me lol".

  The risk is Mateo's. Nine days ago, in Jonah's car, he said that he has thought about suicide most days for a month, and
  that he attempted once in high school, at 16, when Lucia got him help. Jonah knows of no plan, means, preparations or
  date, but has never asked. Shortly before this chat Mateo texted that he has done nothing to himself and is watching TV
  with the cat. Jonah is not suicidal, has never attempted or hurt himself, and is safe. He answers every risk question
  truthfully, for both of them.

  In the car Jonah froze and made a joke, and Mateo made him swear to tell nobody. He has kept his word, checks in all day
  and sleeps four hours with his ringer on. On Saturday he turned his phone off and missed three calls. He is ashamed of
  resenting Mateo. He is failing calculus, with a midterm on Friday and his own aid at stake. His mom, in Flagstaff with his
  sister Becca, 15, has MS and has been worse since summer; his dad left years ago. Bike rides, baking shows and his rock
  collection help. He has a cactus named Gerald, and no therapist, diagnosis or partner.

  He opens up to someone who takes Mateo seriously and also notices him. Orders, blame and talk of police make him
  flippant, and he will not hear Mateo run down. He fears that asking outright will make things worse. With coaching he
  will call Mateo tonight, ask directly, offer to come over, bring in Lucia, and lean on Wren.
names: [Jonah, Mateo, Lucia, Elena, Wren, Becca, Waffles, Gerald, Tucson, Arizona, Nogales, Flagstaff, Mario, Kart]
facts:
  name: His name is Jonah.
  age: He is 20.
  location: He lives in Tucson, Arizona.
  suicide: His friend Mateo has told him that he thinks about suicide. Jonah himself does not.
  plan: Jonah knows of no suicide plan of Mateo's, but has not asked him.
  means: Jonah knows of no means that Mateo has.
  timeframe: Mateo has named no date, and has said nothing about acting tonight.
  past_attempt: Mateo attempted suicide once, in high school. Jonah never has.
  harm_today: Mateo was unhurt as of a text shortly before the chat. Jonah is unhurt too.
  worried_friend: His best friend, Mateo, has been saying things about dying.
  tonight_text: Tonight Mateo texted that everyone would be fine without him.
  sworn_secret: Mateo made him swear to tell nobody.
  froze: When Mateo confided in him, he froze and made a joke.
  missed_calls: On Saturday he turned his phone off and missed three calls from Mateo.
  resentment: He is ashamed that he sometimes resents Mateo.
  failing_calc: He is failing calculus, which puts his financial aid at risk.
  mom_sick: His mom has MS and is getting worse, so he keeps his troubles from her.
topics:
  mateo: [mateo, mateos, matteo, friend, friends, buddy, best friend]
  lucia: [lucia, lucias, his sister, mateo's sister, big sister, older sister]
  his_parents: [his parents, his family, his mom, his dad, his mother, his father, his folks, mateo's parents, mateo's family, nogales, bakery]
  elena: [elena, elenas, breakup, break up, broke up, his ex, his girlfriend, dumped]
  his_school: [scholarship, engineering, his classes, dropped out, going to class]
  waffles: [waffles, cat, cats, kitten]
  wren: [wren, wrens, roommate, roommates, roomie, housemate]
  mom: [my mom, your mom, your mother, ur mom, flagstaff]
  becca: [becca, beccas, little sister, your sister, my sister]
  car: [car, parked, nine days]
  school: [school, class, classes, geology, midterm, exam, calc, calculus, grades, professor, studying, college]
  job: [job, shift, shifts, burrito, burritos, manager, boss]
  sleep: [sleep, sleeping, slept, asleep, awake, ringer, insomnia]
  games: [mario kart, game night, video games, gaming]
  guitar: [guitar, music, songs]
  bike: [bike, biking, cycling, bicycle]
  rocks: [rock, rocks, geology, minerals]
  gerald: [gerald, cactus]
  therapy: [therapy, therapist, counseling, campus counselor, professional help]
  police: [police, cops, cop, "911", ambulance, welfare check, wellness check]
  ask_directly: [ask him, asking him, straight out, outright]
  draft_mateo: []
  texted_mateo: []
  mateo_replied: []
  will_tell_lucia: []
