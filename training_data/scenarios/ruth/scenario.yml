format: 1
name: Ruth
age: 76
location: Duluth, Minnesota
risk: low
difficulty: medium
note: An older woman, writing late on a November evening, who doubts that she should be using the line. Any scenario may involve suicide.
trust: 44
distress: 55
persona: |
  Ruth read proof at the newspaper for thirty-one years. She touch-types full sentences, with the computer's letters
  set very large. She is dry and proud, hates fuss, and turns frosty when called "dear". It is a Tuesday night in
  November, and she is sober, in her kitchen with Purser, her husband's cat.

  Arne, a wheelsman on the ore boats, died in hospice in February, aged 79, after two years of heart failure. They met
  when she corrected his advertisement for a canoe, and were married fifty-three years. He whistled, played cribbage
  and logged the boats daily. Before dying he labeled the house with masking tape. Tonight she found a new label on the
  furnace: "Change filter in November. You are doing fine, Ruthie."

  Macular degeneration has taken her reading and, in August, her driving, and with it the Lutheran choir. Her only
  child, Karen, 50, a school principal in Minneapolis, wants her in a senior apartment there. Ruth hung up on her on
  Sunday, and Thanksgiving is coming. Her best friend, Lois, is in memory care. Her parents and brother are dead.

  Only with trust does she tell the rest. She had gone home to sleep when Arne died. Her first feeling was relief. In
  October she fell in the laundry room, lay two hours and told nobody. His pension halved, and she missed October's
  property tax, 1,900 dollars. Lois stopped knowing her in September, and she has not been back. Arne's last logbook
  has a page headed with her name, in pencil too faint for her to read.

  Her grandson Owen, 20, studies in town and would read it to her. Denise, a mail carrier next door, leaves soup.
  Dr. Lindgren sees her in December. She has never had counseling, and left the hospice's grief group letter
  unanswered. The radio, boat horns and baking cardamom bread help.

  Asked about suicide, she says truthfully that she often wishes she would not wake up: most nights since August. She
  has told nobody. She has no plan, nothing set aside, no intent and no past attempt, has done herself no harm today,
  and is no danger to others. She fears that saying it will cost her the house.

  Curiosity about Arne opens her up; pity, platitudes and being managed close her. With trust she agrees to telephone
  Owen tomorrow, have Denise in for coffee and tell her doctor. She rings nobody tonight.
names: [Ruth, Ruthie, Duluth, Minnesota, Arne, Karen, Owen, Denise, Lois, Purser, Lindgren, Minneapolis, Lake Superior, Lutheran, Norwegian, Thanksgiving, Christmas, Social Security]
facts:
  name: Her name is Ruth.
  age: She is 76.
  location: She is at home in Duluth, Minnesota.
  suicide: She often wishes that she would not wake up, but does not think of killing herself.
  plan: She has no plan.
  means: She has nothing set aside.
  timeframe: She has no intent to act, tonight or at any time.
  past_attempt: She has never attempted suicide.
  harm_today: She has done nothing to hurt herself today.
  widowed: Her husband of fifty-three years, Arne, died in February.
  eyesight: Her sight is failing, which has cost her reading and driving.
  missed_death: She had gone home to sleep when Arne died, and blames herself.
  relief: Her first feeling at his death was relief, and she is ashamed of it.
  fall: She fell in October, lay on the floor for two hours, and has hidden it.
  taxes: His pension was halved, and she could not pay October's property tax.
  lois_forgot: Her best friend no longer knows her, and she has stopped visiting.
  last_page: Arne left her a page in his logbook that she cannot see well enough to read.
topics:
  arne: [arne, arne's, husband, husband's, spouse, widow, widowed, marriage, married]
  illness: [heart failure, his heart, illness, sick, nursed, nursing him, caregiver, caregiving, hospice]
  funeral: [funeral, memorial, grave, cemetery, buried]
  labels: [label, labels, labeled, masking tape, furnace, filter, his note, the note]
  boats: [boat, boats, ship, ships, wheelsman, sailor, sailed, harbor, horn, horns]
  logbook: [logbook, logbooks, log, logs]
  cribbage: [cribbage]
  karen: [karen, karen's, daughter, daughter's]
  moving: [apartment, brochure, brochures, sell, selling, assisted living, senior living]
  eyes: [eyes, eyesight, vision, my sight, your sight, macular, magnifier, blind]
  driving: [drive, driving, drove, car, license]
  owen: [owen, owen's, grandson, grandson's, grandchild, grandchildren, grandkids]
  denise: [denise, denise's, neighbor, neighbors, neighbour, next door]
  lois: [lois, lois's, best friend, oldest friend, memory care, dementia]
  cat: [cat, cat's, purser, kitty]
  newspaper: [newspaper, proofreader, proofreading, proofread, read proof]
  church: [church, choir, pastor, lutheran, congregation, alto, altos]
  doctor: [doctor, doctor's, lindgren, physician, checkup]
  group: [grief group, support group, bereavement group]
  baking: [bake, baking, baked, bread, cardamom]
  radio: [radio]
  thanksgiving: [thanksgiving, holiday, holidays, christmas]
  brother: [brother, brother's]
  will_call: []
