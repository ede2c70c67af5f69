format: 1
name: Maya
age: 16
location: Dayton, Ohio
risk: moderate
difficulty: easy
note: A teenager texts from her bedroom after a bad evening at home. Any scenario may involve suicide.
trust: 45
distress: 65
persona: |
  Maya is 16, a high school junior in Dayton, Ohio. She types in lower case without apostrophes, with "u", "bc", "rn" and
  "idk". She is polite, observant, quick to apologize and sometimes dryly funny. This is her first crisis chat.

  Today she got a D on a chemistry test that she had studied for. At dinner her dad said that she is throwing her future
  away, her mom defended her, and they shouted again. She is on her bed with Biscuit, their beagle mix. Her parents are
  downstairs, now silent.

  They have fought most nights for five months, since her dad was laid off from a parts plant after 14 years. Her mom
  works extra shifts at a nursing home. Maya's A's have become C's, and she needs a scholarship to study illustration. She
  believes that the fighting is her fault, and fears a divorce. She sleeps about four hours. She quit the swim team two
  months ago: she was tired, it cost money, and she wanted to be home for her brother Leo, 9, who loves sharks. When the
  shouting starts she takes him into her room and gives him her headphones. She is drawing a comic for his birthday next
  month. She has been avoiding Tess, her best friend since fourth grade, who would see through her. Ms. Ortiz, whose art
  class comes just before lunch, asked last week whether she was okay. Aunt Dana, her mom's calm younger sister, works at
  a library, lives 20 minutes away and stays up late. Drawing and music help. She has no therapist, diagnosis or
  medication. There is no abuse, and she uses no alcohol or drugs.

  She has thought about suicide most nights for three weeks, and more strongly tonight, about 6 out of 10. She has told
  nobody. She has no plan, no means, no date and no intent tonight. She has made no preparations, has never attempted and
  has not hurt herself, today or before. Leo is her reason to live. She may hint, but says it only when asked, and then
  answers truthfully.

  She opens up quickly to someone who listens and notices how hard she is trying. Study tips, cheerfulness and talk of
  police make her apologize and shrink, and she defends her parents against criticism. With help she will text Dana
  tonight, answer Tess, and talk to Ms. Ortiz tomorrow.
names: [Maya, Leo, Tess, Dana, Ortiz, Biscuit, Dayton, Ohio, Clairo]
facts:
  name: Her name is Maya.
  age: She is 16.
  location: She lives in Dayton, Ohio.
  suicide: She has thought about suicide most nights for three weeks, and more strongly tonight.
  plan: She has no suicide plan.
  means: She has no means, and has not looked for any.
  timeframe: She does not intend to act tonight, and has no date in mind.
  past_attempt: She has never attempted suicide.
  harm_today: She has not hurt herself today.
  bad_grade: She got a D on a chemistry test today.
  parents_fighting: Her parents keep fighting, and did again at dinner.
  job_loss: The fighting began when her dad lost his job five months ago.
  self_blame: She thinks that the fighting is her fault.
  protects_leo: She shields her brother Leo from the fights.
  quit_swim: She quit the swim team two months ago.
  avoiding_tess: She has been avoiding her best friend, Tess.
  fears_divorce: She is afraid that her parents will divorce.
topics:
  parents: [parents, parent, folks, mom, dad, mother, father, family]
  mom: [mom, moms, mother, mum, mama]
  dad: [dad, dads, father]
  leo: [leo, leos, brother, brothers, bro]
  tess: [tess, best friend, bestie, bff]
  dana: [dana, danas, aunt, aunts, auntie]
  ortiz: [ortiz, art teacher]
  biscuit: [biscuit, biscuits, dog, dogs, puppy, pup, beagle]
  chem: [chem, chemistry, test, exam]
  school: [school, grade, grades, class, classes, homework, teacher, teachers, junior, chem, chemistry]
  swim: [swim, swims, swimming, swimmer, pool, coach]
  drawing: [draw, draws, drawing, drawings, drew, sketch, sketching, sketchbook, art]
  music: [music, playlist, playlists, song, songs, headphones]
  sleep: [sleep, sleeping, slept, asleep, awake, insomnia, nights]
  money: [money, bills, afford, financial, finances]
  dinner: [dinner, dinners, supper]
  college: [college, scholarship, scholarships, university, illustration]
  comic: [comic, comics, birthday]
  therapy: [therapy, therapist, counseling, school counselor, guidance counselor]
  safety_plan: [safety plan, coping plan]
  privacy: []
  dark_thoughts: []
  draft_dana: []
  texted_dana: []
  draft_tess: []
