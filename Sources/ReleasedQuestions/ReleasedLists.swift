// swift-format-ignore-file
// Frozen. See Released.swift. The puzzles draw on SCOWL, whose notice is in content/questions/README.md.

let listFiles: [(name: String, text: String)] = [
("analogies.txt", #"""
[easy]
a 1 grows into a 2 | puppy dog bone lead | kitten cat milk fur | lamb sheep wool field | calf cow grass barn | foal horse saddle hay | tadpole frog pond swim
the sound of a 1 is a 2 | dog bark tail kennel | cow moo milk farm | duck quack pond feather | lion roar mane cub | snake hiss scale slither | horse neigh hoof stable
a 1 is worn on the 2 | hat head wool brim | glove hand pair winter | sock foot drawer cotton | necklace neck gold beads | belt waist buckle leather | watch wrist time tick
1 is the opposite of 2 | hot cold warm fire | up down high above | wet dry damp rain | fast slow quick race | day night sun light | full empty glass plenty
a 1 is coloured 2 | banana yellow peel fruit | pea green pod round | carrot orange root crunchy | strawberry red jam sweet | snowman white cold melt | chestnut brown tree roast
a 1 works in a 2 | teacher school lesson pupil | nurse hospital bandage patient | chef restaurant recipe meal | librarian library book quiet | judge court wig law | shopkeeper shop money customer
the 1 lives in a 2 | bee hive honey sting | dog kennel bark lead | rabbit burrow carrot hop | pig sty snout pink | spider web leg fly | horse stable gallop mane
you use a 1 to 2 | pen write ink lid | knife cut sharp fork | broom sweep handle dust | spade dig soil bucket | needle sew eye thread | towel dry soft bath
a 1 is a kind of 2 | robin bird worm nest | rose flower thorn red | trout fish river fin | beech tree leaf trunk | beetle insect black crawl | hammer tool nail heavy
[medium]
the 1 is part of the 2 | petal flower pink soft | page book turn paper | rung ladder climb step | yolk egg yellow runny | pedal bicycle push foot | sleeve shirt arm long
a group of 1 is a 2 | wolves pack howl forest | fish shoal gills water | bees swarm pollen buzz | lions pride claws roar | ships fleet sails harbour | singers choir songs voices
the past tense of 1 is 2 | catch caught catching ball | teach taught teacher learn | bring brought bringing carry | think thought thinking brain | buy bought buyer sell | fight fought fighter battle
the plural of 1 is 2 | mouse mice cheese squeak | goose geese gander honk | tooth teeth dentist bite | child children young parent | foot feet shoe toe | leaf leaves green branch
1 is the capital of 2 | Paris France city tower | Rome Italy pasta ancient | Madrid Spain sunny football | Cardiff Wales castle dragon | Edinburgh Scotland kilt festival | Tokyo Japan busy island
a 1 is in charge of a 2 | referee match whistle shirt | pilot plane sky uniform | conductor orchestra baton concert | headteacher school strict desk | mayor town chain vote | editor newspaper pencil spelling
1 comes from 2 | wool sheep jumper warm | honey bees sweet jar | bacon pigs breakfast crispy | flour wheat cake powder | paper trees pencil fold | silk silkworms smooth scarf
1 sounds the same as 2 | pair pear two couple | night knight dark moon | flour flower bread bake | right write left correct | sail sale boat wind | hair hare comb head
a 1 is the female and a 2 is the male | ewe ram lamb wool | mare stallion foal saddle | cow bull calf dairy | hen cockerel chick egg | queen king throne crown | niece nephew aunt family
[hard]
a 1 measures 2 | thermometer temperature doctor glass | clock time hand alarm | ruler length straight plastic | speedometer speed dial driver | protractor angles curved pencil | barometer pressure needle wall
1 is a stronger word for 2 | furious cross calm shout | freezing cool ice winter | exhausted tired bed lively | enormous large giant tiny | ravenous hungry meal full | drenched damp rain towel
someone 1 shows 2 | brave courage hero danger | wise wisdom owl elderly | generous generosity gift wealthy | loyal loyalty friend traitor | humble humility proud quiet | curious curiosity question cat
a 1 creates a 2 | poet verse pen reader | sculptor statue chisel gallery | composer symphony piano audience | playwright script actor theatre | tailor suit needle customer | potter vase wheel kiln
someone 1 lacks 2 | weary energy sleepy yawn | penniless money poor humble | cowardly courage fear timid | rude manners cheeky insult | ignorant knowledge foolish mistake | lonely company sad alone
1 is the opposite of 2 | expand contract grow balloon | ascend descend climb stairs | conceal reveal hide secret | permit forbid allow licence | arrive depart reach station | praise criticise applaud medal
the word 1 is to do with the 2 | lunar moon month eclipse | solar sun panel power | marine sea blue soldier | dental teeth drill appointment | urban city busy rural | floral flowers dress pattern
1 spelt backwards is 2 | stop pots halt post | star rats moon arts | flow wolf river fowl | reward drawer prize warder | straw warts hay swat | time emit clock item
1 means nearly the same as 2 | feeble weak mighty muscle | rapid swift slow river | vacant empty full seat | peculiar strange normal stare | wealthy rich poor bank | ancient old modern ruin
"""#),
("best-word.txt", #"""
[easy]
their | there, they're, theirs, them | “Their” means belonging to them. | The children hung up _ coats. | Birds build _ nests in spring. | My parents have painted _ kitchen. | The players waved to _ families.
there | their, they're, theirs, there's | “There” points to a place, or goes with is, are, was or were. | Put the basket over _ by the window. | Is _ any butter in the fridge? | Once _ was a castle on this island. | We walked _ and back before breakfast.
too | to, two, toe, tow | “Too” means more than enough, or as well. | This blanket is _ small for the bed. | The soup was _ hot to swallow. | May my brother come _? | It is _ windy to play tennis.
were | was, is, where, wear | “Were” is the past tense that goes with we, you, they or a plural. | Yesterday we _ late for school. | The monkeys _ asleep when we arrived. | Last night the streets _ covered in snow. | They _ planting flowers all last week.
was | were, are, be, been | “Was” is the past tense that goes with one person or thing. | The teacher _ pleased with my painting. | Last winter the pond _ frozen. | My sandwich _ full of cheese. | The garden _ crowded with visitors.
an | a, these, many, those | “An” goes before one thing that starts with a vowel sound. | We saw _ elephant at the zoo. | Please bring _ umbrella tomorrow. | She peeled _ orange for her sister. | The captain told us _ exciting story.
went | goed, gone, going, goes | The past tense of “go” is “went”. | Last summer we _ to the seaside. | Yesterday I _ shopping for trainers. | They _ home an hour ago. | Last Sunday we _ to the market.
caught | catched, catch, catching, caughted | The past tense of “catch” is “caught”. | Yesterday the goalkeeper _ every ball. | Last week she _ a dreadful cold. | The spider has _ a fly in its web. | He ran to the station and _ the train.
children | childs, childrens, child, childes | The plural of “child” is “children”. | Thirty _ were waiting in the playground. | All the _ are wearing costumes. | Both _ have finished their homework. | Several _ were feeding the chickens.
taller | tallest, more tall, most tall, more taller | Add -er to a short adjective to compare two things. | A giraffe is _ than a donkey. | My sunflower grew _ than the fence. | The steeple is _ than the cottage. | Ben is now _ than his mother.
best | goodest, bestest, most good, better | The forms are good, better and best. Use “best” for the top one of many. | Of all ten paintings, yours is the _. | It was the _ holiday I have ever had. | She is the _ swimmer in the whole country. | This is the _ pancake I have ever tasted.
hear | here, hears, heard, hearing | You “hear” with your ear, and this sentence needs the plain verb. | Can you _ the thunder? | Speak up so that we can _ you. | I could _ someone whistling. | Did you _ the doorbell?
where | were, wear, we're, ware | “Where” is about a place. | Do you know _ my slippers are? | This is the village _ Gran was born. | Tell me _ the treasure is hidden. | I forget _ we parked the caravan.
quietly | quiet, quieten, quietest, quietness | An adverb tells you how something is done. It often ends in -ly. | The nurse _ closed the curtains. | We _ tiptoed past the bedroom. | She _ turned the pages of her book. | The kitten _ crept under the table.
ate | eated, eaten, eating, eight | The past tense of “eat” is “ate”. | Yesterday I _ a whole pineapple. | The rabbits _ our lettuces last night. | We sat down and _ our picnic. | Last week the goat _ my ticket.
because | despite, during, due to, because of | “Because” brings in the reason for something. | I wore my mittens _ it was cold. | The match was cancelled _ the pitch was flooded. | She was hungry _ she had missed breakfast. | The plants wilted _ nobody had watered them.
has | have, having, are, haves | “Has” goes with he, she, it or one person or thing. | My cousin _ a pet hamster. | A triangle _ three corners. | The postman _ brought a parcel. | Our classroom _ a new carpet.
feet | foots, feets, foot, feat | The plural of “foot” is “feet”. | Both my _ are freezing. | Wipe your two muddy _ on the mat. | A duck's _ are webbed. | The dancer's _ were aching.
know | no, now, knows, known | To “know” is to have something in your mind. It starts with a silent k. | Do you _ the answer? | I did not _ that whales could sing. | We don't _ the way to the harbour. | Let me _ when dinner is ready.
saw | seen, seed, sore, seeing | The past tense of “see” is “saw”. “Seen” needs have, has or had. | Yesterday we _ a rainbow. | I _ a badger last night. | She looked up and _ a balloon. | Last year they _ dolphins in the bay.
me | I, my, mine, myself | Use “me” when something is done to you or for you. | Grandad gave _ a present. | Please pass _ the scissors. | The puppy followed _ along the street. | Will you help _ with my spelling?
write | right, rite, wrote, written | To “write” is to put words on paper, and this sentence needs the plain verb. | Please _ your name on the label. | I must _ a letter to my uncle. | We are going to _ a poem. | Can you _ with your other hand?
those | them, that, this, they | “Those” points to more than one thing. “Them” never goes before a noun. | Look at _ beautiful feathers! | Who left _ crayons on the floor? | I would like three of _ peaches. | Are _ shoes comfortable?
ran | runned, runs, running, ranned | The past tense of “run” is “ran”. | Yesterday we _ around the meadow. | The mice _ away when the farmer came. | I _ in a race last Saturday. | They grabbed their bags and _ to the platform.
did | done, doed, doing, does | The past tense of “do” is “did”. “Done” needs have, has or had. | I _ my homework last night. | We _ a jigsaw yesterday. | They _ the washing an hour ago. | Last term you _ a project on pirates.
[medium]
they're | their, there, theirs, there's | “They're” is short for “they are”. | I think _ hiding in the cupboard. | The twins say _ feeling better. | Pick the berries when _ ripe. | Hurry, because _ closing the gates!
you're | your, yours, yore, you | “You're” is short for “you are”. | Tell me when _ ready to leave. | I hope that _ enjoying the concert. | If _ thirsty, have some water. | Mind out, because _ standing on my scarf!
its | it's, its', it, it is | “Its” means belonging to it, and has no apostrophe. | The squirrel flicked _ bushy tail. | The town is proud of _ history. | A snake sheds _ skin. | The machine has lost one of _ handles.
whose | who's, who, whom, which | “Whose” is about belonging. “Who's” means “who is”. | I met a girl _ father is a sailor. | That is the author _ stories I love. | We thanked the man _ ladder we had borrowed. | I have a friend _ birthday is today.
have | of, off, had, has | Could, should, would and might are followed by “have”, never “of”. | You should _ brought a jacket. | We could _ won the trophy. | She might _ missed the ferry. | I would _ helped if you had asked.
written | wrote, writed, write, writing | After have, has or had, “write” becomes “written”. | She has _ a letter to the mayor. | Have you _ your invitations yet? | He had _ the address on his hand. | They have _ a play about dragons.
brought | bringed, brang, brung, bring | The past form of “bring” is “brought”. | Yesterday she _ her trumpet to school. | The storm has _ down several branches. | He had _ a blanket from home. | Last night the waiter _ us the wrong pudding.
worse | worst, badder, worser, more bad | The forms are bad, worse and worst. Use “worse” to compare two things. | The weather is _ than it was yesterday. | My cough sounds _ than yours. | The second film was even _ than the first. | Nothing is _ than wet socks.
than | then, that, as, from | “Than” compares things. “Then” is about time. | A cheetah is faster _ a horse. | I would rather walk _ wait. | This puzzle is harder _ it looks. | There were more _ fifty passengers.
passed | past, pass, passing, pasted | “Passed” is the past form of the verb “pass”. | She has _ her swimming test. | We _ a windmill on our way here yesterday. | He looked up and _ the ball to the striker. | Three hours had _ since breakfast.
past | passed, pass, parsed, passing | “Past” tells you where or when. “Passed” is only ever a verb. | The parade marched _ our house. | It is half _ seven. | We drove _ the stadium. | An arrow whistled _ the target.
anything | nothing, none, no thing, not anything | One negative is enough. A second would cancel it out. | I didn't buy _ at the market. | We couldn't see _ through the mist. | She hasn't eaten _ since lunchtime. | They never said _ about the broken window.
who | which, whose, what, whom | Use “who” for a person who is doing something. | The woman _ lives upstairs is a dentist. | I thanked the boy _ found my wallet. | Anyone _ finishes early may read. | We met the artist _ painted this portrait.
whether | weather, whereas, unless, although | “Whether” brings in a choice. “Weather” is rain and sunshine. | I cannot decide _ to stay or go. | She asked _ or not we were hungry. | He wondered _ to turn left or right. | The race will start _ it rains or not.
broken | broke, breaked, break, broked | After have, has, had or been, “break” becomes “broken”. | Someone has _ the teapot. | The athlete had _ the record. | My glasses have been _ for a week. | The tractor has _ down again.
themselves | theirselves, themself, theirself, themselfs | The word that points back to “they” is “themselves”. | The boys made the costumes _. | All the guests helped _ to salad. | The kittens washed _ by the fire. | My grandparents enjoyed _ at the wedding.
although | despite, because of, however, in spite | “Although” joins two clauses that pull against each other. | We went outside _ it was raining. | She kept running _ her legs ached. | He smiled _ he had lost the contest. | The room felt chilly _ the heating was on.
unless | despite, without, except, otherwise | “Unless” means “if not”. | You will be late _ you hurry. | Seeds will not sprout _ they are watered. | Do not open the gate _ I tell you to. | We cannot start _ everyone is listening.
lose | loose, loss, lost, losing | To “lose” is a verb. “Loose” means not tight. | Try not to _ your passport. | I hope we don't _ the match. | Oak trees will _ their leaves in autumn. | It is easy to _ your way in the forest.
quite | quiet, quit, quietly, quilt | “Quite” means fairly or completely. “Quiet” means not loud. | The mountain is _ steep near the top. | I am not _ sure of the answer. | That was _ a surprise! | The bucket is not _ full.
taught | teached, learnt, learned, teach | To teach is to give a lesson, and its past form is “taught”. | My aunt _ me to juggle last year. | Who has _ you that trick? | She has _ her parrot to whistle. | Last term Mr Lee _ us about magnets.
most careful | carefullest, more careful, most carefully, most carefullest | Use “most” with a long adjective to pick one out of many. | She is the _ driver of them all. | Of the five painters, he is the _. | You are the _ reader I have ever met. | It was the _ drawing in the whole class.
through | threw, though, thorough, throw | “Through” means in at one side and out at the other. | The train rushed _ the tunnel. | Sunlight poured _ the window. | We squeezed _ a gap in the hedge. | Push the thread _ the needle.
began | begun, beginned, begin, beginning | The past tense of “begin” is “began”. “Begun” needs have, has or had. | The lesson _ ten minutes ago. | Clouds gathered and it _ to drizzle. | Last Monday the builder _ work. | The crowd stood up and _ to cheer.
well | good, goodness, bestest, gooder | “Good” describes a noun. “Well” tells you how something is done. | The choir sang very _ tonight. | Did you sleep _ in the tent? | Our team played really _. | Carrots grow _ in sandy soil.
[hard]
fewer | less, fewest, least, lesser | Use “fewer” for things you can count, and “less” for things you cannot. | There are _ swallows this year than last. | I made _ mistakes than before. | The village has _ shops than it once did. | Our class has _ pupils than yours.
less | fewer, fewest, least, few | Use “less” for things you cannot count, and “fewer” for things you can. | A shower uses _ water than a bath. | There is _ traffic today than usual. | This recipe needs _ sugar than that one. | We had _ luggage than the other family.
affect | effect, affects, effects, affection | “Affect” is the verb that means to make a difference to. | The frost may _ the harvest. | Lack of sleep can _ your memory. | Will the strike _ our journey? | Loud music does not _ my concentration.
effect | affect, affects, effective, affected | “Effect” is the noun that means a result. | The medicine had no _ at all. | What _ does sunlight have on plants? | Her speech had a powerful _ on us. | The lanterns created a magical _.
practise | practice, practises, practices, practising | In British English the verb is “practise” and the noun is “practice”. | You must _ the violin daily. | We need to _ our lines. | Gymnasts should _ every morning. | Where can I _ my bowling?
practice | practise, practises, practised, practical | In British English the noun is “practice” and the verb is “practise”. | Netball _ starts at four. | Juggling takes plenty of _. | With more _, you will improve. | I am out of _ at chess.
advice | advise, advises, advices, advised | “Advice” is the noun and “advise” is the verb. | The vet gave us some useful _. | Let me offer you a piece of _. | She ignored her brother's _. | Thank you for that sensible _.
whom | who, whose, which, who's | In formal English, use “whom” for a person straight after a preposition. | To _ should I address the envelope? | She is the teacher from _ I learnt most. | He has three sisters, all of _ are musical. | That is the friend with _ I travelled.
were | be, am, is, been | Formal English uses “were” for something that is only imagined. | If I _ you, I would apologise. | I wish I _ able to fly. | If she _ taller, she could reach the shelf. | If it _ summer now, we could camp outside.
I | me, myself, mine, my | Take the other person away and listen: the one who does the action is “I”. | My neighbour and _ cleared the snow. | Priya and _ are entering the contest. | Dad and _ repaired the fence. | The captain and _ will collect the shield.
me | I, mine, my, he | After a preposition use “me”, even when someone else is named too. | The parcel was for my sister and _. | Between you and _, I am nervous. | Gran shared the toffees between Tom and _. | Come to the theatre with Mum and _.
is | are, were, be, have | The subject is one thing, even though a plural stands close to the verb. | Each of the puppies _ healthy. | One of my buttons _ missing. | The box of candles _ on the shelf. | The price of the tickets _ rising.
accept | except, accepts, excerpt, accepting | To “accept” is to take what is offered. “Except” means apart from. | Please _ my sincere apology. | She stepped up to _ the award from the mayor. | I gladly _ your kind invitation. | He refused to _ the blame.
except | accept, expect, excerpt, exempt | “Except” means apart from. To “accept” is to take what is offered. | Everyone _ Omar had arrived. | The gallery opens daily _ on Mondays. | I like all vegetables _ turnips. | The house was silent _ for the clock.
despite | although, however, even though, whereas | “Despite” goes before a noun. “Although” needs a clause with a verb. | We set sail _ the gale. | She finished the marathon _ her blisters. | He stayed cheerful _ the delay. | The picnic was a success _ the wasps.
nor | or, and, but, not | “Neither” pairs with “nor”, and “either” pairs with “or”. | Neither Sam _ Lily knew the password. | The porridge was neither hot _ cold. | He could neither read _ write. | We had neither a map _ a compass.
had | have, has, would have, having | Use “had” for something that happened, or might have, before another past event. | If I _ known, I would have waited. | By the time we arrived, the coach _ already left. | If they _ listened, they would have understood. | She realised that she _ forgotten her purse the day before.
lie | lay, laid, lain, lied | You “lie” down yourself, but you “lay” something else down. | I need to _ down for a while. | Cats love to _ in the sunshine. | Please _ still on the stretcher. | Do not _ on the damp grass.
stationary | stationery, stationer, station, stationing | “Stationary” means not moving. “Stationery” is paper and pens. | The traffic remained _ for an hour. | Wait until the carriage is completely _. | The van bumped into a _ lorry. | The clouds seemed almost _ in the still air.
swum | swam, swimmed, swim, swimming | After have, has or had, “swim” becomes “swum”. | She has _ across the channel twice. | Have you ever _ in a lake? | The salmon had _ far upstream. | We have _ twenty lengths already.
drunk | drank, drinked, drink, drunken | After have, has, had or been, “drink” becomes “drunk”. | Who has _ my lemonade? | The calves had _ all the milk. | Have you _ enough water today? | Every drop of juice has been _.
which | who, what, whom, whose | Use “which” to add information about a thing. | The bridge, _ was built of stone, still stands. | We visited the abbey, _ is now a ruin. | My telescope, _ was a gift, is very powerful. | He baked a loaf, _ smelled wonderful.
principal | principle, principles, principally, principality | “Principal” means main. A “principle” is a rule or belief. | Rice is the region's _ crop. | She is the _ dancer in the ballet. | My _ reason for coming was curiosity. | The _ rivers are marked in blue.
elder | eldest, more old, most old, elderest | Use the -er form to compare just two. | Of the two brothers, Max is the _. | She is the _ of the two princesses. | The _ of my two cousins is a plumber. | Which of the two sisters is the _?
therefore | however, although, despite, whereas | “Therefore” brings in a result. | The road was flooded; _, we had to turn back. | She trained hardest and _ deserved to win. | Whales breathe air and must _ come to the surface. | He was ill and was _ unable to attend.
"""#),
("double-meanings.txt", #"""
[easy]
bark | growl woof yap snarl | trunk branch twig root
bat | racket club stick mallet | owl moth badger hedgehog
ring | circle hoop loop band | phone call text contact
light | lamp torch lantern candle | weightless feathery airy floaty
kind | caring gentle helpful friendly | type sort variety group
rock | stone boulder pebble granite | sway swing wobble tilt
fair | just equal honest unbiased | bazaar carnival festival gala
watch | look observe see view | clock timer sundial stopwatch
train | teach coach instruct tutor | bus tram ferry taxi
right | correct true accurate exact | left up down sideways
well | healthy fit strong hearty | spring fountain pump tap
match | game contest final race | pair suit resemble copy
fly | soar glide hover swoop | wasp gnat beetle moth
sink | basin bath tub bowl | drop descend fall dive
trip | journey outing tour visit | stumble fall slip tumble
park | playground garden field common | stop leave halt position
wave | ripple surf tide breaker | beckon signal gesture salute
present | gift offering prize treat | here attending near around
mean | unkind nasty cruel spiteful | intend plan aim propose
hard | difficult tricky puzzling complex | solid firm stiff rigid
last | final end closing ultimate | continue remain survive stay
left | departed went exited quit | right up down forwards
duck | goose swan hen turkey | dodge crouch stoop bend
nail | screw pin tack bolt | claw talon finger thumb
pen | pencil crayon marker chalk | cage sty coop hutch
ball | sphere globe orb marble | dance party disco celebration
book | novel story atlas diary | reserve order arrange hire
saw | noticed spotted watched viewed | hammer drill chisel spanner
rose | tulip daisy lily poppy | climbed soared ascended lifted
jam | marmalade honey spread jelly | blockage queue hold-up delay
fan | supporter follower admirer enthusiast | cooler blower breeze vent
tie | knot fasten bind lace | draw level equal even
stick | twig branch cane rod | glue paste attach fix
spring | summer autumn winter season | jump leap bound hop
play | drama show pantomime musical | frolic romp skip caper
letter | note message card email | vowel consonant capital alphabet
foot | ankle toe heel knee | inch yard mile metre
orange | apple pear banana mango | red yellow blue green
chest | box crate case coffer | ribs lungs heart stomach
calf | lamb foal piglet kitten | shin thigh knee ankle
palm | oak pine willow beech | finger thumb wrist knuckle
pupil | student learner scholar schoolchild | iris eyelid lens eyelash
coach | bus minibus van lorry | trainer teacher tutor instructor
bill | invoice receipt charge account | beak wing feather claw
cross | angry annoyed grumpy furious | tick mark dot dash
bright | clever smart brainy wise | shining sunny glowing gleaming
rest | relax nap doze lounge | remainder others leftovers extra
tip | hint advice clue suggestion | point end top peak
pound | penny euro dollar coin | thump beat hammer bash
seal | walrus otter dolphin whale | close fasten shut secure
[easy medium]
fine | penalty charge fee forfeit | sunny dry bright clear
bank | shore edge side verge | save deposit store invest
band | group orchestra choir trio | strip ribbon belt loop
change | alter swap vary adjust | coins cash money pennies
close | shut lock seal fasten | near nearby handy local
row | line queue rank column | argument quarrel squabble dispute
tear | rip split shred slit | sob cry weep sniffle
wind | breeze gale gust draught | twist coil turn curl
lead | guide direct steer conduct | iron copper tin zinc
bow | bend curtsy stoop nod | ribbon knot loop lace
second | minute hour moment instant | first third fourth fifth
stamp | stomp trample tread plod | envelope postage letter parcel
sign | notice poster placard board | write autograph initial scribble
point | aim direct indicate show | tip spike prong peak
plain | simple ordinary basic bare | prairie grassland meadow field
pool | pond lake puddle lagoon | snooker billiards darts skittles
post | mail letters parcels delivery | pole pillar stake column
tap | knock rap pat drum | sink plug pipe basin
ruler | king queen emperor monarch | protractor compass rubber pencil
safe | secure protected unharmed guarded | vault strongbox locker chest
shed | hut shack cabin outhouse | drop moult lose discard
sole | only single lone one | heel toe arch ankle
sound | noise din tone racket | sturdy solid reliable strong
spell | charm enchantment magic potion | period time while stretch
spot | notice see glimpse spy | dot speck stain blot
star | planet comet moon sun | celebrity hero idol actor
tank | aquarium tub vat barrel | jeep truck lorry van
swallow | gulp eat drink devour | robin sparrow thrush wren
table | desk bench counter shelf | chart grid graph list
top | summit peak pinnacle height | lid cap cork stopper
trunk | suitcase chest box crate | tusk snout nose muzzle
type | sort kind variety class | write print key enter
yard | inch foot mile metre | garden patio court enclosure
bear | carry support hold endure | wolf lion tiger fox
box | carton crate case chest | fight spar punch wrestle
cricket | tennis rugby golf hockey | grasshopper locust beetle ant
cold | chilly icy frosty cool | cough flu fever sniffle
date | fig raisin prune plum | day month year time
down | below under lower beneath | feathers fluff fur fleece
roll | bun bap loaf scone | spin turn tumble rotate
file | folder binder wallet dossier | smooth rub sand grind
flat | level even smooth horizontal | apartment house bungalow cottage
ground | earth soil land floor | crushed milled powdered grated
hide | conceal cover mask disguise | skin pelt leather fur
lie | fib untruth falsehood tale | rest recline sprawl lounge
mine | pit quarry tunnel shaft | yours his hers ours
miss | skip avoid overlook omit | lady girl madam lass
note | message letter memo reminder | tone sound chord pitch
pop | bang burst snap crackle | lemonade cola soda squash
punch | hit thump strike jab | juice squash cordial lemonade
[medium hard]
firm | company business shop agency | solid hard stiff rigid
grate | shred grind mince slice | fireplace hearth chimney mantelpiece
object | thing item article gadget | protest disagree oppose complain
content | happy satisfied pleased glad | subject matter topic material
minute | tiny little minuscule slight | hour second day week
refuse | decline reject deny resist | rubbish waste litter junk
desert | abandon leave forsake quit | wilderness wasteland dunes sands
board | plank panel slab sheet | embark enter mount join
charge | fee price cost fare | rush attack storm stampede
current | present modern latest recent | flow tide stream drift
draw | sketch doodle trace illustrate | pull drag haul tug
even | level flat smooth horizontal | odd prime negative decimal
express | fast rapid speedy swift | say state voice declare
figure | number digit numeral amount | shape form outline silhouette
fit | healthy well strong athletic | install fix attach connect
hail | sleet snow rain frost | greet salute welcome call
jar | pot bottle jug tin | jolt shake jerk rattle
key | vital main crucial central | lock bolt latch padlock
lap | circuit round loop orbit | lick sip drink slurp
lean | thin slim slender skinny | tilt slant slope tip
leaves | departs goes exits quits | foliage greenery fronds petals
long | lengthy extended tall stretched | yearn wish crave pine
mint | parsley sage basil thyme | new perfect unused spotless
mould | shape form sculpt model | fungus mildew rot decay
novel | book story tale biography | new original fresh unusual
order | command instruct tell direct | sequence arrangement pattern series
patient | calm tolerant understanding unhurried | doctor nurse ward hospital
peer | look gaze squint stare | equal colleague fellow classmate
pine | fir spruce cedar larch | yearn long ache crave
pitch | field court ground arena | throw toss hurl fling
plot | plan scheme conspire intrigue | patch allotment garden field
rare | scarce uncommon unusual unique | undercooked raw pink red
rash | hasty reckless careless impulsive | spots itch hives blotches
rear | back end tail stern | raise breed nurture foster
record | note log write register | disc album tape single
scale | climb ascend mount clamber | size extent range measure
season | spring summer autumn winter | flavour salt spice pepper
stable | steady secure firm fixed | barn sty kennel shed
stall | booth stand kiosk shop | delay hesitate dawdle pause
state | say declare announce mention | condition situation shape position
stern | strict harsh severe firm | bow deck hull mast
still | motionless calm unmoving quiet | yet however nevertheless though
store | shop market boutique supermarket | keep save hoard stow
strike | hit beat knock thump | protest walkout stoppage boycott
toast | bread roll crumpet muffin | tribute salute cheers honour
volume | loudness noise sound din | book tome novel edition
wound | injury cut scratch graze | coiled twisted turned wrapped
bolt | lock latch bar catch | dash flee sprint run
club | society group team association | bat stick cudgel baton
crane | heron stork swan flamingo | hoist winch lift pulley
[hard]
address | speech lecture talk sermon | home location residence abode
appeal | plea request petition prayer | charm attraction allure beauty
bluff | pretend deceive trick fake | cliff headland crag ridge
bound | leap spring jump hop | tied fastened chained secured
brief | short quick fleeting concise | inform instruct advise prepare
capital | city town centre metropolis | money funds wealth cash
coast | shore seaside beach seafront | glide cruise drift freewheel
conduct | behaviour manners actions attitude | lead guide direct escort
console | comfort soothe reassure cheer | panel dashboard controls keyboard
contract | agreement deal pact treaty | shrink tighten narrow shorten
count | number tally total add | duke earl baron lord
craft | skill art trade talent | boat vessel ship yacht
dear | expensive costly pricey steep | beloved darling cherished adored
entrance | doorway gate porch opening | enchant delight captivate charm
exhaust | tire weary drain fatigue | fumes smoke gas vapour
fleet | navy armada flotilla convoy | swift nimble quick speedy
forge | fake copy counterfeit falsify | furnace smithy foundry workshop
gorge | ravine canyon valley chasm | gobble guzzle devour feast
grant | allow permit give concede | funding scholarship subsidy bursary
hamper | basket box crate chest | hinder obstruct impede delay
harbour | port dock marina quay | hide conceal shield protect
invalid | patient sufferer casualty convalescent | void expired worthless false
issue | problem matter concern topic | supply distribute release provide
keen | eager enthusiastic willing avid | sharp piercing cutting pointed
lodge | cabin cottage chalet hut | wedge jam stick fix
lumber | plod trudge shuffle stomp | timber wood planks logs
maroon | crimson scarlet purple ruby | strand abandon desert isolate
moor | heath upland fell common | tie anchor berth secure
passage | corridor hallway aisle tunnel | extract paragraph verse text
pelt | fur hide skin fleece | bombard shower batter pepper
permit | allow let authorise enable | pass ticket passport certificate
pole | rod staff post stick | equator tropic axis hemisphere
pride | vanity conceit dignity arrogance | herd flock pack swarm
produce | make create manufacture build | crops vegetables fruit harvest
project | task assignment scheme venture | jut protrude overhang bulge
prune | trim clip snip crop | raisin sultana currant fig
range | variety selection choice assortment | roam wander rove ramble
reflect | mirror echo copy imitate | think ponder consider muse
relish | enjoy savour love appreciate | chutney pickle sauce ketchup
reserve | book order save keep | shyness modesty caution restraint
reel | spool bobbin roller coil | stagger lurch sway totter
sage | wise learned shrewd sensible | thyme parsley basil rosemary
sentence | phrase clause paragraph statement | punishment penalty verdict judgement
spruce | neat smart tidy trim | pine fir larch cedar
steep | sheer sharp abrupt vertical | soak drench immerse marinate
subject | topic theme issue matter | citizen national resident inhabitant
temper | mood humour anger rage | soften moderate ease lessen
tender | gentle loving kind caring | sore painful aching bruised
utter | say speak voice pronounce | total complete absolute sheer
vault | leap jump spring hurdle | cellar chamber basement strongroom
yield | surrender submit concede relent | crop harvest output profit
"""#),
("grammar.txt", #"""
[easy]
The/det hungry/adj dog/n barked/v loudly/adv.
A/det tiny/adj mouse/n crept/v quietly/adv.
She/pro carefully/adv carried/v the heavy/adj box/n.
The brave/adj knight/n rode/v swiftly/adv to/prep the castle.
We/pro happily/adv ate/v the juicy/adj pears/n.
An old/adj tortoise/n walked/v slowly/adv across/prep the lawn.
He/pro gently/adv stroked/v the fluffy/adj kitten/n.
The cheerful/adj children/n sang/v sweetly/adv in/prep the hall.
They/pro quickly/adv built/v a huge/adj sandcastle/n.
The/det golden/adj sun/n shone/v brightly/adv.
I/pro neatly/adv folded/v my clean/adj shirt/n.
A clumsy/adj waiter/n suddenly/adv dropped/v the/det tray.
The sleepy/adj baby/n yawned/v noisily/adv in/prep her cot.
She/pro proudly/adv wore/v her shiny/adj medal/n.
The/det angry/adj goose/n hissed/v fiercely/adv.
We/pro eagerly/adv opened/v the mysterious/adj parcel/n.
Soft/adj snow/n fell/v silently/adv on/prep the roofs.
He/pro politely/adv thanked/v the helpful/adj driver/n.
The tall/adj dancer/n leapt/v gracefully/adv onto/prep the stage.
They/pro patiently/adv mended/v the rusty/adj gate/n.
A/det nervous/adj rabbit/n listened/v closely/adv.
The young/adj pilot/n landed/v safely/adv at/prep the airport.
You/pro easily/adv solved/v that tricky/adj puzzle/n.
The grumpy/adj giant/n snored/v heavily/adv under/prep a tree.
I/pro accidentally/adv spilt/v the cold/adj milk/n.
The/det busy/adj farmer/n whistled/v merrily/adv.
She/pro calmly/adv answered/v the difficult/adj question/n.
[medium]
We/pro sheltered/v under/prep a tree because/con it was raining heavily/adv.
Although/con she/pro was tired/adj, Mia walked to/prep the shop/n.
Those/det apples/n are ripe/adj, but/con nobody/pro wants any.
He/pro often/adv reads/v in/prep bed until/con his eyes close.
The fox slipped/v through/prep a narrow/adj gap and/con soon/adv vanished.
If/con you/pro hurry/v, there will be time/n before/prep lunch.
Every/det pupil/n waited outside/prep the hall while/con it/pro was cleaned.
They/pro never/adv swim/v when/con the sea is rough/adj.
Some/det birds fly/v south during/prep the coldest/adj months/n.
I/pro will wait beside/prep the gate/n unless/con it rains again/adv.
Each/det runner/n felt/v proud/adj afterwards/adv.
She/pro hid the key/n beneath/prep a loose/adj brick and/con left.
Would you/pro prefer/v soup/n or/con salad with/prep your bread?
Several/det boats drifted/v towards/prep the rocky/adj shore/n.
The path was muddy/adj, so/con we/pro always/adv wore boots/n.
Someone/pro left/v this/det umbrella/n behind/prep the door.
Dad sometimes/adv sings/v while/con he/pro cooks our dinner/n.
A curious/adj seal/n swam between/prep the boats and/con watched us/pro.
Because/con the bus/n was full/adj, they/pro walked along/prep the river.
Many/det people/n arrived/v yesterday/adv from/prep Spain.
The kite rose/v above/prep the trees, but/con it/pro seldom/adv stayed there.
These/det shoes/n are too/adv tight/adj for/prep me.
Nobody/pro spoke/v until/con the famous/adj author/n had finished.
[hard]
Her kindness/n towards/prep us/pro was quite/adv remarkable/adj.
They/pro water/v the lovely/adj roses daily/adv after/prep breakfast.
The early/adj train/n travels/v fast/adv through/prep the valley.
We/pro had a long/adj walk/n before/con the sun set/v.
She/pro works/v hard/adv despite/prep the constant/adj noise.
Please book/v a table for/prep that/det friendly/adj couple/n.
His courage/n grew/v once/con he/pro was past/prep the bridge.
That/det lonely/adj lighthouse has stood there/adv since/prep my childhood/n.
I/pro can hardly/adv bear/v the cold/n without/prep gloves.
The fast/adj runners arrived/v late/adv, yet/con nobody/pro minded.
Neither/det answer/n seems/v very/adv likely/adj.
You/pro must face/v the truth/n, whether/con it is pleasant/adj or not.
The swim/n across/prep the lake was/v rather/adv chilly/adj.
Since/con everyone/pro played well/adv, the coach/n was jolly/adj.
Both/det teams train/v indoors/adv throughout/prep the winter/n.
The light/adj parcel is/v mine/pro, whereas/con that crate belongs to/prep Jo.
Their/det laughter/n almost/adv drowned/v the lively/adj music.
After/con we/pro had eaten, a sudden/adj calm/n fell over/prep the camp.
Guards patrol/v the outer/adj wall until/prep dawn/n, and never/adv rest.
He/pro gave a curly/adj wig to/prep each/det member of the cast/n.
Honesty/n matters/v most/adv when/con it is difficult/adj.
The cook/n herself/pro will plate/v the meal as/con the guests sit down/adv.
Few/det visitors brave/v the climb/n in/prep such wintry/adj weather.
"""#),
("kinds.txt", #"""
[easy]
birds | robin sparrow eagle owl pigeon | rabbit fox badger squirrel
fruits | apple pear banana cherry peach | carrot cabbage potato onion
colours | red blue green yellow purple | paint brush crayon paper
parts of the face | nose chin cheek mouth eyebrow | knee ankle elbow toe
worn on the feet | boot sandal slipper trainer sock | glove scarf hat belt
drinks | milk juice water lemonade tea | cup bottle straw mug
pieces of furniture | table chair bed sofa wardrobe | wall ceiling floor roof
flowers | rose daisy tulip daffodil poppy | spade vase soil hose
trees | oak beech willow pine birch | leaf twig bark root
young animals | puppy kitten lamb calf foal | elephant giraffe camel gorilla
insects | ant bee wasp beetle moth | frog mouse snail worm
sports | tennis football cricket rugby hockey | chess snap dominoes ludo
musical instruments | piano violin flute drum trumpet | song tune choir singer
months | January April June October December | Monday Friday summer winter
vehicles | car bus lorry van tractor | road wheel driver garage
shapes | square circle triangle oval rectangle | ruler pencil corner rubber
rooms | kitchen bedroom bathroom lounge study | oven pillow towel garden
jobs | nurse teacher farmer dentist pilot | office factory shop station
members of a family | aunt uncle cousin sister brother | friend teacher neighbour visitor
tools | hammer saw spanner drill screwdriver | fence roof brick shed
kinds of weather | rain snow hail fog sleet | morning evening noon midnight
fish | cod salmon trout shark goldfish | seal otter crab seagull
vegetables | carrot cabbage leek turnip broccoli | cheese bread butter egg
numbers | three seven twelve twenty forty | add count plus sum
things to write with | pen pencil chalk crayon marker | book desk page letter
animal sounds | moo bleat neigh quack oink | paw tail hoof wing
homes for people | cottage bungalow flat palace mansion | door chimney window stairs
[medium]
metals | copper iron silver gold tin | wood glass rubber plastic
ways of walking | stroll march stride plod amble | swim fly dive sail
boats | canoe yacht ferry barge dinghy | anchor harbour oar mast
homes of animals | burrow nest den hive sett | herd flock fur claw
groups of animals | herd flock swarm shoal pack | stable kennel hutch sty
units of length | metre mile inch centimetre kilometre | second minute hour week
ways of cooking with heat | boil roast fry grill bake | chop peel slice grate
reptiles | lizard snake crocodile tortoise alligator | frog toad newt otter
stringed instruments | viola cello harp guitar banjo | flute trumpet drum oboe
words for very big | huge vast enormous gigantic immense | tiny narrow slight short
ways of looking | glance stare peer gaze peep | listen sniff taste mutter
countries | France Spain Italy India Brazil | Paris London Rome Madrid
planets | Mars Venus Jupiter Saturn Neptune | Moon Sun comet star
lengths of time | week decade century fortnight month | clock calendar diary watch
kinds of flowing water | river stream brook torrent rapids | pond puddle bridge bank
worn on the head | helmet bonnet beret turban crown | mitten apron sandal cloak
gemstones | ruby emerald diamond sapphire opal | necklace ring bracelet brooch
fabrics | silk cotton linen velvet denim | needle button scissors zip
words for angry | cross furious irate annoyed livid | calm afraid lonely weary
joints of the body | knee elbow ankle wrist hip | liver brain heart lung
herbs | mint parsley basil sage thyme | lemon vinegar salt sugar
solid shapes | cube sphere cone cylinder pyramid | octagon pentagon hexagon rhombus
things that give light | lamp torch candle lantern bulb | mirror carpet curtain cushion
ways of speaking | whisper mutter shout murmur mumble | listen hear nod wave
parts of a plant | stem root petal leaf bud | soil compost trowel pot
made from milk | cheese butter curds cream milkshake | bread honey jam rice
birds that swim | duck swan goose penguin puffin | robin sparrow wren magpie
[hard]
words for brave | valiant fearless courageous daring intrepid | strong famous honest loyal
words for tired | weary drowsy exhausted fatigued sleepy | bored hungry anxious gloomy
words for making smaller | reduce lessen diminish decrease shrink | expand extend vary swell
words for strange | peculiar odd bizarre curious weird | ordinary familiar distant secret
birds of prey | falcon kestrel buzzard hawk osprey | pheasant swallow pigeon thrush
shapes with four sides | rhombus trapezium kite rectangle parallelogram | pentagon hexagon octagon triangle
brass instruments | trumpet trombone tuba bugle cornet | clarinet oboe bassoon cello
mammals | whale dolphin seal otter walrus | shark turtle octopus penguin
words for a smell | scent aroma odour fragrance whiff | flavour texture nostril echo
words for a beginner | novice learner apprentice trainee recruit | expert tutor veteran master
words for calm | serene tranquil placid peaceful restful | lively dreary hectic remote
cereal crops | wheat barley oats rye maize | turnip parsnip lettuce onion
organs of the body | liver kidney heart lung brain | rib skull spine kneecap
words for telling off | scold rebuke reprimand chide admonish | praise forgive console ignore
continents | Africa Asia Europe Antarctica Australia | Canada Egypt China Peru
words for shining | gleam glisten glitter sparkle shimmer | rustle crackle fade tremble
words for the top | summit peak apex crest pinnacle | valley base foot bottom
words for plenty | ample abundant plentiful copious bountiful | scarce sparse meagre costly
people who write | author poet novelist playwright journalist | sculptor actor juggler potter
words for clever | astute shrewd intelligent brainy wise | eager polite proud bold
words for a journey | voyage expedition trek trip tour | luggage passport ticket compass
instruments for measuring | thermometer ruler protractor barometer stopwatch | telescope microscope tweezers magnet
kinds of rock | granite marble slate limestone basalt | bronze steel timber brass
words for giving up a fight | surrender yield submit concede capitulate | conquer resist defend invade
words for secret | covert hidden concealed undercover confidential | obvious public faulty false
words for a mistake | error blunder slip oversight gaffe | remedy excuse apology riddle
evergreen trees | pine fir yew holly cedar | sycamore ash poplar elm
"""#),
("meanings.txt", #"""
[easy]
adj | size | big large | small little
adj | size | huge enormous | tiny miniature
adj | speed | fast quick | slow sluggish
adj | mood | happy glad | sad unhappy
adj | wet | wet damp | dry parched
adj | sound | loud noisy | quiet silent
adj | hard | easy simple | difficult tricky
adj | money | rich wealthy | poor penniless
adj | clean good | clean spotless | dirty filthy
adj | heat | cold freezing | hot boiling
adj | fear strong | brave fearless | cowardly timid
adj | kind mood | kind caring | cruel mean
adj | kind | polite courteous | rude cheeky
adj | clean good | tidy neat | messy untidy
adj | true good | right correct | wrong incorrect
adj | mind | clever wise | silly foolish
adj | size strong | strong powerful | weak feeble
adj | age | old ancient | new modern
adj | light mind mood | bright shining | dark gloomy
adj | touch sound kind hard odd | smooth even | rough bumpy
adj | health good mood strong | ill sick | well healthy
adj | fear good | safe harmless | dangerous risky
adj | place | near close | far distant
adj | size | wide broad | narrow thin
adj | true | real genuine | fake pretend
adj | odd | strange odd | normal usual
adj | odd | same identical | different unlike
adj | good mood | wonderful marvellous | awful terrible
adj | mood mind light good speed | exciting thrilling | boring dull
adj | speed strong health | tired weary | lively energetic
adj | money | expensive costly | cheap inexpensive
adj | full size money | full packed | empty vacant
adj | good kind | naughty mischievous | obedient good
verb | start | begin start | end finish
verb | break have | mend repair | break damage
verb | voice | shout yell | whisper murmur
verb | voice | laugh chuckle | cry weep
verb | height size force have | lift raise | drop lower
verb | force | pull tug | push shove
verb | go start let mind have | leave depart | arrive come
verb | open start | shut close | open unlock
verb | like | love adore | dislike detest
verb | voice | answer reply | ask question
verb | see open | hide cover | show reveal
verb | have see | find discover | lose misplace
verb | let have | allow let | forbid ban
verb | size height join | grow expand | shrink reduce
verb | speed go force | hurry rush | dawdle linger
verb | mind have see | remember recall | forget overlook
verb | have force | catch grab | throw toss
verb | mood | smile grin | frown scowl
verb | join open break | join connect | separate split
verb | have let | give donate | take receive
verb | heat | melt thaw | freeze harden
noun | friend | friend pal | enemy foe
noun | place | top peak | bottom base
noun | place | middle centre | edge border
noun | mood | joy happiness | sorrow sadness
noun | sound | noise din | silence hush
noun | win | win victory | loss defeat
noun | time | dawn sunrise | dusk sunset
noun | age | child youngster | adult grown-up
[medium]
adj | fear bold | timid shy | bold confident
adj | give kind | generous giving | mean stingy
adj | calm fear | calm relaxed | anxious nervous
adj | bold | modest humble | boastful proud
adj | amount odd | rare scarce | common plentiful
adj | strong | fragile delicate | sturdy tough
adj | bend strong | flexible bendy | rigid stiff
adj | time | brief short | lengthy long
adj | clear true | vague unclear | definite precise
adj | work | idle lazy | industrious hard-working
adj | care fear bold | cautious careful | reckless rash
adj | true kind | loyal faithful | disloyal treacherous
adj | time | permanent lasting | temporary passing
adj | kind calm | fierce ferocious | gentle tame
adj | size amount | vast immense | miniature tiny
adj | move | graceful elegant | clumsy awkward
adj | work give calm | eager keen | reluctant unwilling
adj | known odd clear | famous renowned | unknown obscure
adj | need | essential vital | unnecessary needless
adj | kind | hostile unfriendly | welcoming hospitable
adj | mood calm give | miserable glum | joyful merry
adj | clear | transparent see-through | opaque cloudy
adj | meant care | deliberate intended | accidental unplanned
adj | true | honest truthful | deceitful dishonest
adj | whole | entire whole | partial incomplete
adj | thanks mood | grateful thankful | ungrateful unappreciative
adj | need size amount | valuable precious | worthless useless
adj | place | interior inner | exterior outer
verb | join hold size | gather collect | scatter spread
verb | let | permit allow | prohibit forbid
verb | see | vanish disappear | appear emerge
verb | height | ascend climb | descend fall
verb | guard help | defend protect | attack raid
verb | praise guard | praise compliment | criticise insult
verb | build guard | construct build | demolish destroy
verb | let agree height | accept agree | refuse decline
verb | help let guard | assist help | hinder obstruct
verb | size height | increase enlarge | decrease lessen
verb | hold let | capture seize | release free
verb | calm | soothe comfort | annoy irritate
verb | go see guard height | advance proceed | retreat withdraw
verb | stop go let | cease stop | continue persist
verb | agree let see | admit confess | deny dispute
verb | win height | succeed triumph | fail flop
verb | see | conceal hide | expose uncover
verb | trade hold guard | save conserve | waste squander
verb | trust agree | trust believe | doubt suspect
noun | fear | courage bravery | cowardice timidity
noun | money | wealth riches | poverty need
noun | safe | peril danger | safety security
noun | agree | quarrel argument | agreement harmony
noun | solve agree | solution answer | problem puzzle
noun | amount money | shortage lack | plenty abundance
noun | prize money | reward prize | penalty punishment
noun | skill | expert master | beginner novice
noun | order agree | chaos disorder | order tidiness
noun | gain prize money solve | benefit advantage | drawback disadvantage
[hard]
adj | amount | abundant copious | scarce meagre
adj | kind | amiable genial | surly unfriendly
adj | work care | diligent conscientious | negligent careless
adj | money amount care | frugal thrifty | extravagant wasteful
adj | bold | arrogant haughty | humble meek
adj | yield bold | obstinate stubborn | compliant yielding
adj | calm mood | tranquil serene | turbulent stormy
adj | import | trivial petty | significant important
adj | talk time | concise succinct | wordy rambling
adj | must | compulsory obligatory | optional voluntary
adj | grow amount | barren infertile | fertile fruitful
adj | age | obsolete outdated | current contemporary
adj | energy work | lethargic listless | energetic vigorous
adj | strong energy | robust sturdy | frail flimsy
adj | true talk clear fair | candid frank | evasive secretive
adj | mood | jubilant elated | dejected despondent
adj | kind | benevolent kindly | malicious spiteful
adj | clear | conspicuous noticeable | hidden concealed
adj | care bold money | prudent sensible | foolhardy unwise
adj | time | eternal everlasting | fleeting momentary
adj | move energy | agile nimble | lumbering ungainly
adj | fair | impartial neutral | biased prejudiced
adj | true | authentic genuine | counterfeit forged
adj | hard energy | arduous strenuous | effortless easy
adj | kind yield hard | lenient tolerant | strict severe
adj | wet grow | arid parched | sodden saturated
adj | room amount | spacious roomy | cramped confined
adj | mood | optimistic hopeful | pessimistic gloomy
adj | bold | valiant courageous | cowardly fearful
adj | talk kind bold | sociable outgoing | reserved withdrawn
adj | hard clear money | intricate complex | plain simple
adj | skill move | competent capable | inept unskilled
adj | clean | immaculate pristine | grubby soiled
adj | time | punctual prompt | tardy late
verb | size | diminish dwindle | swell expand
verb | start speed | commence initiate | conclude terminate
verb | size better | flourish thrive | wither wilt
verb | like | detest loathe | adore cherish
verb | praise like | commend applaud | rebuke scold
verb | yield keep | surrender yield | resist withstand
verb | join size keep | assemble congregate | disperse scatter
verb | better size | deteriorate worsen | improve recover
verb | calm draw | pacify appease | provoke enrage
verb | keep | retain keep | discard abandon
verb | speed size | accelerate quicken | decelerate slow
verb | clear | clarify explain | bewilder confuse
verb | help speed yield | hamper impede | aid assist
verb | draw like help | attract entice | repel deter
verb | yield agree praise | consent agree | object protest
verb | size speed | prolong extend | curtail shorten
verb | clear keep | divulge disclose | withhold conceal
verb | like praise | revere respect | despise scorn
noun | feel | enthusiasm zeal | apathy indifference
noun | friend | adversary opponent | ally supporter
noun | amount | surplus excess | deficit shortfall
noun | family | ancestor forebear | descendant offspring
noun | honour | disgrace shame | honour glory
noun | height | summit pinnacle | foot base
noun | tired feel | fatigue exhaustion | vigour energy
noun | wise | folly foolishness | wisdom sense
"""#),
("punctuation-rules.txt", #"""
start | A sentence starts with a capital letter.
name | The name of a person, place, language, day or month starts with a capital letter.
i | The word I is always a capital letter.
common | An ordinary word in the middle of a sentence does not take a capital letter.
stop | A statement ends with a full stop.
ask | A direct question ends with a question mark.
list | Commas separate the items in a list.
short | An apostrophe goes exactly where letters have been left out.
own | To show that something belongs to one owner, add an apostrophe and then s.
owners | When a plural ends in s, the apostrophe for belonging goes after the s.
people | When a plural does not end in s, add an apostrophe and then s to show belonging.
plural | A plain plural does not take an apostrophe.
its | Its, yours, hers, ours and theirs show belonging without an apostrophe.
speech | Speech marks go at both ends of the words that are spoken.
said | Spoken words need a punctuation mark before the closing speech mark.
spoken | The first word of a spoken sentence starts with a capital letter.
pair | Extra information in the middle of a sentence needs a comma at both ends.
bracket | Brackets come in pairs, one at each end of the extra information.
splice | A comma alone cannot join two whole sentences, but a semicolon can.
colon | A colon, not a semicolon, introduces a list.
split | A comma must not cut a subject off from its verb.
report | This reports a question without asking it, so it ends with a full stop.
"""#),
("punctuation.txt", #"""
[easy]
<We~we~start> are going | to <London~london~name> | on the train | next <week.~week~stop>
<Have~have~start> you seen | the kite that | <Priya~priya~name> made | <yesterday?~yesterday.~ask>
My sister and <I~i~i> | bought <apples,~apples~list> pears | and plums | on <Monday~monday~name>.
<The~the~start> dog | <didn't~didnt~short> want | to have | a <bath.~bath~stop>
Where did | <Tom~tom~name> put | the <books~book's~plural> | from the <library?~library.~ask>
In <July~july~name> we | <couldn't~couldnt~short> swim | because the <pool~Pool~common> | was shut.
<Our~our~start> flag is | <red,~red~list> white | and blue with | three <stars~star's~plural>.
Can <I~i~i> borrow | your <ruler~Ruler~common> | until the end | of the <lesson?~lesson.~ask>
<I'm~Im~short> going | to visit | my cousins in <Wales~wales~name> | very <soon.~soon~stop>
<There~there~start> were <cows,~cows~list> | sheep and | two <goats~goat's~plural> | in the field.
Why <isn't~isnt~short> | <Omar~omar~name> coming | to the park | with <us?~us.~ask>
Last <Friday~friday~name> | my <brother~Brother~common> | lost both | of his <gloves~glove's~plural>.
<Please~please~start> bring | a <hat,~hat~list> a coat | and some | strong <boots.~boots~stop>
We <haven't~havent~short> | been to <France~france~name> | since <I~i~i> | was a baby.
<What~what~start> time | does the <shop~Shop~common> | open in | the <morning?~morning.~ask>
The <girls~girl's~plural> | said that | they <weren't~werent~short> | at all <tired.~tired~stop>
My friend <Ella~ella~name> | plays <tennis,~tennis~list> | hockey and <football~Football~common> | at school.
<It~it~start> was so cold | in <January~january~name> | that the pond | <froze.~froze~stop>
Do you think | that <we'll~wel'l~short> | see any <lions~lion's~plural> | at the <zoo?~zoo.~ask>
Ben and <I~i~i> | <don't~dont~short> like | walking home | in the <rain.~rain~stop>
<She~she~start> packed | her <pens,~pens~list> pencils | and <crayons~crayon's~plural> | in a bag.
How many | <sweets~sweet's~plural> did | <Grace~grace~name> put | in the <jar?~jar.~ask>
<You're~Youre~short> welcome | to come to | our <house~House~common> | on <Saturday~saturday~name>.
<A~a~start> robin | has built | a <nest~Nest~common> in | our <shed.~shed~stop>
We saw <crabs,~crabs~list> | shells and <boats~boat's~plural> | on the beach | at <Dover~dover~name>.
Who <hasn't~hasnt~short> | had a turn | on the <swings~swing's~plural> | <yet?~yet.~ask>
When <I~i~i> grow up, | <I'd~Id~short> like | to live | in <Scotland~scotland~name>.
<Those~those~start> yellow | <flowers~flower's~plural> always | come out | in <April~april~name>.
[medium]
<“Come~Come~speech> inside | at <once,”~once”~said> | called <Mrs~mrs~name> Patel | from the door.
My <brother's~brothers~own> bike | <doesn't~does'nt~short> have | any <lights~light's~plural> | on it.
<“Where~“where~spoken> is | my <scarf?”~scarf?~speech> | asked <Nina~nina~name> | with a frown.
The cat licked | <its~it's~its> paws | and curled up | on <Sam's~Sams~own> <bed.~bed~stop>
Dad said, | <“We~“we~spoken> <mustn't~must'nt~short> | be late | for the <train.”~train.~speech>
<It's~Its~short> a long way | from <Leeds~leeds~name> | to my <aunt's~aunts~own> | little cottage.
“I <can't~cant~short> find | my <shoes,”~shoes”~said> | <grumbled~Grumbled~common> Max | on the stairs.
Is this coat | <yours~your's~its>, or | does it belong | to <Isla's~Islas~own> <mother?~mother.~ask>
We study <French,~French~list> | <Spanish~spanish~name> and music | on <Tuesdays~Tuesday's~plural> | after lunch.
<“Look~Look~speech> at that | enormous <wave!”~wave”~said> | <shouted~Shouted~common> Kofi | from the pier.
The old <man's~mans~own> hat | blew into | the River <Thames~thames~name> | and <wasn't~was'nt~short> seen again.
<They're~Theyre~short> sure | that the red | <tickets~ticket's~plural> are | <theirs~their's~its>.
Zara asked, | <“May~“may~spoken> I | feed the <rabbits~rabbit's~plural> | <today?”~today.”~ask>
The tree lost | all <its~it's~its> <leaves~leave's~plural> | during a storm | in <October~october~name>.
<“That's~“Thats~short> the best | cake I have | ever <tasted,”~tasted,~speech> | said <Hugo~hugo~name>.
You <shouldn't~should'nt~short> | touch a <swan's~swans~own> nest | or go near | <its~it's~its> eggs.
<Who's~Whos~short> going | to carry | <Amy's~Amys~own> bag | up the <hill?~hill.~ask>
The guide whispered, | <“Please~Please~speech> <don't~do'nt~short> | wake the | sleeping <bats~bat's~plural>.”
Our trip to | <Edinburgh~edinburgh~name> Castle | was <Lily's~Lilys~own> idea, | not <ours~our's~its>.
<“Let's~“Lets~short> build | a <den,”~den”~said> | <suggested~Suggested~common> Finn | after breakfast.
A <baker's~bakers~own> day | is spent making | <loaves,~loaves~list> buns | and <pies~pie's~plural>.
“Have you | fed the <hens?”~hens,”~ask> | <asked~Asked~common> the | <farmer.~farmer~stop>
I <would've~wouldve~short> come | on <Thursday~thursday~name>, but | my <mum's~mums~own> car | broke down.
The teacher said, | <“Put~“put~spoken> your | <pencils~pencil's~plural> down | and <listen.”~listen.~speech>
<There's~Theres~short> a hole | in <Jack's~Jacks~own> tent | but not | in <hers~her's~its>.
<“We've~We've~speech> won | the <cup!”~cup”~said> | cheered the <players~player's~plural> | on the bus.
The ship began | <its~it's~its> voyage | across the <Atlantic~atlantic~name> | on a <sunny~Sunny~common> day.
Why <won't~wo'nt~short> | <Ravi's~Ravis~own> parrot | talk to | any <visitors?~visitors.~ask>
[hard]
Mr Khan, who | lives next <door,~door~pair> | mends <children's~childrens'~people> | <bicycles~bicycle's~plural>.
Both <girls'~girl's~owners> coats | were <soaked;~soaked,~splice> | they <hadn't~had'nt~short> brought | an umbrella.
You will need | three <things:~things;~colon> | <flour,~flour~list> butter | and two <eggs~egg's~plural>.
The blue whale | (the largest <animal)~animal~bracket> | feeds <its~it's~its> calf | on <milk.~milk~stop>
She asked me | whether the <women's~womens'~people> | team <hadn't~hadnt~short> | <arrived.~arrived?~report>
The boy with | the red <scarf~scarf,~split> | is <Cara's~Caras'~own> | cousin from <Ireland~ireland~name>.
“If it <rains,”~rains”~said> | said Dev, | <“we'll~we'll~speech> shelter | under those <trees~tree's~plural>.”
<Paris,~Paris~pair> the capital | of France, is | famous for <its~it's~its> | <museums~museum's~plural>.
All six <teachers'~teacher's~owners> cars | were <frozen;~frozen,~splice> | it was the coldest | <February~february~name> for years.
Our tortoise | <(who~who~bracket> is ninety) | <doesn't~does'nt~short> like | leaving <its~it's~its> box.
I wondered why | the <men's~mens'~people> | changing <rooms~room's~plural> | were <locked.~locked?~report>
The kit holds | four <items:~items;~colon> a map, | a <torch,~torch~list> a whistle | and a <sailor's~sailors~own> compass.
The castle, which | was built in <1215,~1215~pair> | has lost <its~it's~its> roof | and two <towers~tower's~plural>.
Everyone in | the back <row~row,~split> | could hear | the two <actors'~actor's~owners> <whispers~whisper's~plural>.
“My <boots,”~boots,~speech> | sighed Ella, | <“are~“Are~common> wetter | than <yours~your's~its>.”
The path was <steep;~steep,~splice> | we <couldn't~could'nt~short> | reach the top | before six <o'clock~oclock~short>.
Mount Everest | (the highest <peak)~peak~bracket> | has tested many <people's~peoples~people> | <courage.~courage~stop>
The three <kittens'~kitten's~owners> | bowls, which were | all <empty,~empty~pair> | <weren't~were'nt~short> very clean.
Gran asked | if <we'd~w'ed~short> | enjoyed the <Italian~italian~name> | <meal.~meal?~report>
Two countries | border <England:~England;~colon> | <Scotland~scotland~name> and | <Wales.~Wales~stop>
My <uncle,~uncle~pair> a keen | gardener, grows | <carrots~carrot's~plural> in | a <neighbour's~neighbours~own> greenhouse.
The books on | the top <shelf~shelf,~split> | are <ours;~ours,~splice> | the rest are <theirs~their's~its>.
<“Whose~“whose~spoken> are these | <keys?”~keys”?~said> | <asked~Asked~common> the | caretaker.
The <geese's~geeses'~people> pen | (next to the <barn)~barn~bracket> | has lost | <its~it's~its> gate.
Nobody <spoke;~spoke,~splice> | all three <judges'~judge's~owners> | faces were | perfectly <still.~still~stop>
The otter, a shy | <creature,~creature~pair> hides | <its~it's~its> cubs | among the <reeds~reed's~plural>.
He wanted to know | <who'd~whod~short> taken | both <twins'~twin's~owners> | <lunches.~lunches?~report>
Pack these <clothes:~clothes;~colon> | <shorts,~shorts~list> socks, | a jumper and | two <shirts~shirt's~plural>.
"""#),
("puzzles/compound-words.txt", #"""
[easy]
sun note birth | flower pot stairs
fire hair week | place case path
work basket bath | shop light case
pass sun home | word pack stairs
post space hedge | card stairs ache
drain sun net | pipe path mother
bull pony bed | dog hog bell
dragon grass dust | fly lace yard
flower net arm | pot lace side
wheel sun sauce | barrow card shell
hair sun book | cut boat pot
rain rail snow | bow dog castle
ginger jelly play | bread shake yard
tree door hand | top port paste
play tooth jig | ground side shade
hand neck rain | shake bread pot
ear bath door | ring top brush
wall week dust | paper castle path
camp rail black | site ship fall
week earth lady | end house shade
snow jig fire | flake bow keeper
blue thunder horse | bell cut hole
rattle water tree | snake case light
honey snow rattle | comb shell fish
pop door moon | corn crow brush
head fire lady | ache cake yard
star news cup | fish word top
sheep snow cup | dog chair comb
life snow foot | boat case hog
dust rain sea | bin place saw
day pillow tree | light paper chair
rail grass neck | way ball boy
back hair foot | pack corn crow
gold lamp honey | fish lace word
foot dragon rain | ball shine box
jig jelly home | saw cut weed
rain drain space | coat yard work
wind rattle door | mill side pot
key cup paint | hole bell dog
bed farm pass | room worm spoon
horse suit wall | shoe worm bread
moon ginger pan | light case bell
motor play class | way word pack
shoe birth honey | lace side top
pan straw hedge | cake case bin
book cow hair | case fly side
light rain honey | house way bag
out hedge sun | side snake boat
paint straw motor | brush card light
pony scare tea | tail dog storm
green scare lip | house bag shade
scare egg dragon | crow paper saw
skate lamp suit | board card paper
wheel door air | chair pan brow
black key cheese | bird shake path
hill ear news | side table pipe
time thunder wall | table bin hole
cup sheep rain | board hog pot
fire honey cheese | work step word
net egg milk | ball bag bin
water gold thunder | melon day comb
snow bull flower | man side book
sun home finger | shine side castle
tooth rattle wind | paste castle bow
water net camp | fall paste pan
neck thunder scare | lace bell hog
butter rain moon | fly barrow shake
cheese skate ear | cake house work
pine rain key | apple bell pot
arm foot black | chair crow paper
goal fire cup | keeper spoon ache
sea net work | side barrow cloth
sand dragon bath | castle case snake
bath lamp pan | room top step
cow finger lip | boy ball chair
thunder jig wheel | storm fly bell
hand birth wheel | bag boy dog
tea space straw | spoon paper pack
egg grass net | shell crow room
snow skate door | ball bread cloth
tool ginger foot | box chair ship
earth note post | worm boat brush
door jig air | bell house ball
hedge birth skate | hog brush table
tea pan cup | pot shine weed
straw birth butter | berry hog shade
space basket lamp | ship bow paste
up farm dragon | stairs coat cake
farm pony bed | yard flake pack
basket rattle tea | ball end corn
sauce table farm | pan way chair
news foot ginger | paper yard keeper
jelly hill week | fish path shake
note basket rain | book lace shade
birth pass ginger | day side keeper
sea snow basket | weed fish case
pillow net lip | case bag barrow
home neck eye | work pot paper
lady news honey | bird cloth bin
grand sea wind | mother coat day
eye drain milk | brow keeper top
tooth net water | brush room boat
door light tooth | step bag site
lamp blue book | shade cake hopper
class air snow | room case cake
air pony water | port bow ache
foot play sun | path brush ship
milk news light | shake ball way
grass sea sun | hopper ball boat
finger play ginger | nail fly way
suit space horse | case board paper
table pine door | cloth ball storm
lip bath wind | stick brush weed
[medium]
turn mile ward | table line mark
with brain rein | out slide some
ware candle view | house stool draw
stair waist flood | case house table
wide frame feed | spread point cast
waist ship on | coat some heart
toad horse key | stool coat pool
candle nut worth | stick fruit deer
grape earth main | fruit shell stand
over feed ship | look heart stick
mean draw mind | while line green
nut care ward | shell work heart
frame waist sea | work right light
lime down quick | stone ship track
net sea mind | work stick look
butter stop down | cup screen track
flood stair waist | light piece wave
house team worth | hold spring mint
view care guide | point nut spring
team sound ever | work coat screen
key turn rose | board pour point
fort water grape | night shore right
stop sky ever | watch power bridge
off wind mile | spring some draw
hall safe with | mark fisher come
care pepper up | free ship stool
clock night mean | wise hold step
patch lay flood | work nut bare
high hay ward | light beat still
brain spell whirl | wave some wreck
up head thread | roar groom some
sound worth feed | track quake word
bare text land | foot out bridge
lay home whirl | out fisher house
hard stale eye | ship pool fruit
court patch bare | yard draw shell
head bride worth | line smith green
land sign team | slide spread fruit
stand day text | still sight stick
master frame candle | piece break step
wild rein land | life spring roar
worth team key | while out green
cross sea pepper | word book case
out guide with | break shell screen
on copy wide | set land proof
quick nut grape | sand coat take
back flood patch | ground mint coat
night ward stale | fall fruit point
eye quick lime | sight fall well
with eye hand | draw proof nut
spell guide feed | bound times wise
king life hall | fisher sand right
hay pepper worth | stack well green
draw sign sky | bridge work fall
guide stand wide | line free robe
friend trade with | ship pour stack
ever yard candle | green break out
rein mean stair | deer dream fit
bride stair land | groom shore set
mile pepper stand | stone light sight
down king stair | pour back track
land guide copy | mark times ground
sign pepper lime | post beat well
sea with rein | shore spring look
over flood cross | take screen ship
stale king view | mate coat come
mind eye house | set times head
whirl patch lay | pool green fisher
count short broad | less stand bare
hand clock wind | some come time
after master earth | noon wreck screen
fare flood down | well word bud
trade break ware | mark sight mint
chest court high | nut set ground
break team mile | fast mark roar
in rose wild | come light bridge
over mile worth | coat stick groom
life stair hand | time mate robe
out thread ware | line mint beat
pepper with bride | mint pour bud
out sign text | fit free bread
short king care | bread proof quake
thread copy count | bare draw smith
pass mile horse | port come piece
horse up spot | power word mark
some with hall | times case word
day thread stand | dream heart noon
rose sound worth | bud fast stand
ship day quick | wreck wave wise
water heart court | proof piece pool
copy earth with | right track shell
ward sound stop | robe mark guard
heart sweet thread | beat cup come
up cross clock | right screen shell
yard text hand | stick green free
safe friend nut | guard post dream
black with count | smith break robe
main thread on | land house out
spot brain some | light coat right
fore candle sky | head break case
earth short candle | quake ship break
text with feed | book guard wreck
feed king off | back work bound
under spell fare | stand house dream
broad flood wind | cast book yard
sweet spot view | heart coat well
wind frame care | screen bare come
foot hall day | step piece set
[hard]
plea pal grim | sure tend kin
dam is cat | age ton pies
pass hum not | age by low
drag just at | on by ten
wit pan tape | her deed sack
or grim dam | bit riot sack
cab pop rob | led red go
he sea tar | art or go
bud wit fur | get ant age
pop feat sun | pies me ten
sad win ten | den age ridge
part so pup | ridge ant try
to tea but | wards end get
mode man me | rate gain spire
tar ham bar | tan pet page
tea cab up | ring me ice
in go so | sect age ace
not tab or | ice on dry
bar don not | king led me
ten tar plum | ant ridge try
so cat tea | lid ice try
man sad pup | go get ore
imp mode ham | air den dry
cut be tan | let age bug
rot so off | ten in sect
ram don he | page ten half
car pat sun | pet kin or
me wag bud | ant go ore
bar me no | row riot ace
so than fin | on or tend
mess car bin | age tend rust
be can fan | have up led
or part cat | deal bug king
feat car win | her on able
ant hum he | hem spire ace
hum fin win | bug did dry
pick tan cot | led on am
sea sat ham | son at age
tape pat rot | red deed long
but pat band | ton sure up
for bar rob | bid rust rot
set rust me | tee let try
do fur tan | or son pies
man hum leg | age her get
start be me | led fare don
in bat ran | form kin low
off or cap | end deed me
for so cap | age tend mock
cap he ran | size an age
sun cab pal | dry tend or
rat pass cat | her pet at
imp be no | act main size
leg lab he | end on me
pal see not | let age ten
pump do short | kin rage her
dig bud pop | it ace sing
be rat cot | at tend son
rob imp win | in go have
ear was me | nest go our
car cab sea | ton ten ace
for short no | tune ten able
be drag rot | half pet per
in see cap | spire don mock
heat sat car | her nest pies
cap cab be | able tend pet
bin bar so | go in page
just tea ram | ice ridge using
be feat cot | am bid try
tab leg pan | by low ant
cat at ten | kin ridge bug
the but thin | me ten low
see or act | king size hem
tar pump rob | get or have
fan heat ear | fare bit act
up sat cat | on nest deed
me cut band | an get row
ten has ham | don rage row
has pal at | ten king age
was pump now | her long ridge
cab than mode | in it red
be so cap | low or bit
now for arm | here son at
at tan imp | tend sure dry
win for sad | try our bug
so cap tea | up at her
out pup rob | rage vest me
of ran win | ten kin riot
don me tea | key guard main
be fan ran | long by pet
thin pan cab | king lid guard
tan rot the | go kin size
for rust cab | give ice rate
ham has at | mock red give
tab at than | let deal her
in for me | vest kin half
be leg imp | an her tend
rust sat rot | led gain using
sea not wit | led ton age
in tea sea | deed at dry
pat rot grim | riot dry age
mist hum rob | rust tan size
tea fan for | sing air kin
is cove cut | land ten age
ham of at | let ore main
do pal ear | main age ton
man see now | or half an
go bin part | at key in
ran sad ham | sack bug rust
wag of at | on go able
rot pass band | ate long red
ten but short | or tempt thing
in ten than | tend end riot
band rat be | age ace bug
rest post rug | ore let ton
car rust wit | go get have
us mode rot | age long dry
cot than wit | ton lid tune
sat at band | in ant have
so in or | me rot riot
grim mist port | ace pies key
pal now off | ace tend her
imp wag rest | lore mock key
act just pick | or red hem
plum bar ran | age try ice
can bar tea | did her rate
kit car ham | ten or on
lab post fur | our let pies
for don port | get have long
than cab pump | king ton mock
van pick for | guard thing ten
"""#),
("puzzles/hidden-word.txt", #"""
[easy]
T**his s**tar appeared just after sunset | .
T**his s**teep ascent tired us out | .
Sa**m ask**ed for hot custard politely | .
The ga**me al**ways lasts an hour | .
**Her o**wn drawing was much better | .
Our pia**no se**ems much too big | .
Please co**me al**ong for lunch today | .
We walked slowly under t**he ar**ch | .
**He ar**rived just before our party | .
A**li on**ly plays football during lunch | .
W**ho se**nt you that lovely card | ?
Try **to re**lax before your journey | .
Bel**la ne**eds ten more buttons today | .
One panda stayed qui**te st**ill today | .
Mi**lo op**ened six big birthday presents | .
Em**ma st**ayed for lunch with Gran | .
Li**sa fe**lt proud of her work | .
T**he ro**of always leaks in winter | .
The litt**le an**imal hid from us | .
Hei**di al**ways plays football during lunch | .
Our hor**se at**e six crunchy carrots | .
W**ho st**udies French with Miss Clark | ?
Li**sa me**lted butter in a pan | .
The ca**ve st**retched far below us | .
Fold ea**ch ap**ron carefully for Gran | .
You could al**so re**ad poems aloud | .
Our lla**ma ke**pt following us about | .
They entered the cav**e ver**y quietly | .
**Her b**ag often feels too heavy | .
Grand**ma le**ft her glasses at home | .
Grand**pa st**opped to tie his laces | .
Mi**lo st**ood by the garden gate | .
Za**ra ge**ntly brushed my pony today | .
Grand**pa ge**ntly lifted the baby up | .
An**na il**lustrated two funny books beautifully | .
Mar**co at**e four big pancakes today | .
Ro**sa le**ft two library books behind | .
Fres**h air** helps children feel fit | .
Tes**sa le**ft two library books behind | .
My tu**ba se**ems much too heavy | .
Em**ma sh**ared her crisps with me | .
Ko**fi ne**ver misses a football match | .
Our cou**sin k**ept five pet mice | .
Tha**t old** boat needs some paint | .
Grand**ma ne**ver misses her favourite programme | .
W**ho le**d the team to victory | ?
E**va st**ayed for lunch with Gran | .
The boys we**re al**so quite hungry | .
Our yello**w ink** looks quite pale | .
Tes**sa fe**lt calm during our play | .
Please hel**p our** team to win | .
Co**co ne**ver chases birds for fun | .
A**li fe**lt much better by bedtime | .
Mi**lo ad**ds sugar to his porridge | .
Mar**co al**ways plays football during lunch | .
Osc**ar ch**ose a big chocolate muffin | .
The boo**k now** has a cover | .
The bel**l end**s every single lesson | .
They picked th**ree l**arge juicy plums | .
My sofa came from **the m**arket | .
Our litt**le ap**ron looks quite clean | .
**The n**ew orchard has forty trees | .
My so**fa st**ands by this window | .
Hei**di ve**ered left quite suddenly today | .
A**li me**asured five long ribbons today | .
Our lla**ma ne**ver spits at visitors | .
Edwar**d ear**ned seven gold stars today | .
Thei**r est**ate looks quite grand today | .
S**he ad**ds honey to her tea | .
Thi**s lit**tle girl is very shy | .
El**la st**ayed for lunch with Gran | .
An**na me**lted dark chocolate for pudding | .
**We re**plied to my letter yesterday | .
Jame**s oft**en plays football during lunch | .
The smal**l ove**n heats up quickly | .
We found t**wo ol**d silver coins | .
El**la ke**pt her room very tidy | .
Aman**da te**aches music at their school | .
You**r ide**as could help us greatly | .
One koa**la ne**ver moves very quickly | .
Mi**lo ne**eds nine more bricks today | .
We could al**so me**et on Monday | .
So**me an**ts build big nests underground | .
E**va se**nt a postcard from Wales | .
Hei**di ne**ver forgets my library books | .
Both puppies we**re st**ill fast asleep | .
The pia**no te**acher is very patient | .
Never eat berries from thi**s hed**ge | .
The fil**m end**ed with a song | .
Ve**ra ke**pt nine pretty pink pebbles | .
Could I have mo**re ap**ples please | ?
Just follow the bright oran**ge ar**rows | .
Our rowing team alway**s wan**ted medals | .
Hold tightly to our re**d rop**e | .
My sister bought two ne**w hat**s | .
We foun**d ice** on our pond | .
Tha**t win**dow is open very wide | .
**No te**sts will begin before Friday | .
A few eag**les s**till nest here | .
Our yello**w ink** is very pale | .
[medium]
They **do ne**ed a longer rope | .
Za**ra in**vited four friends for lunch | .
Grand**pa th**anked everybody for coming today | .
Ko**fi sh**ared his grapes with everyone | .
Nao**mi me**asured ten long ribbons today | .
Hei**di ce**lebrated by baking two cakes | .
Hu**go at**e six big pancakes today | .
I found t**wo od**d green gloves | .
Cla**ra ge**ntly brushed my pony today | .
One tim**id ea**gle flew far away | .
We bo**th en**joy playing board games | .
The he**ro se**nt for his horse | .
My cous**in to**ok us to London | .
Many elephants li**ve in** large herds | .
Grand**ma st**ill plays golf quite well | .
Grand**ma sk**ates better than I do | .
E**va in**vited two cousins for lunch | .
Our magic arrow flies **so fa**r | .
**Do se**e the fireworks if possible | .
Mar**co re**ads funny poems for fun | .
A poli**te st**ranger helped us home | .
Nao**mi ce**lebrated by baking three cakes | .
Meet **me at** the school gate | .
Za**ra ge**ntly stroked the sleeping puppy | .
I will **be ar**ound all day | .
Mi**lo st**ayed for lunch with Gran | .
The fi**re st**ation is very near | .
Hei**di sh**ared five big plums today | .
Please na**me al**l seven big mountains | .
Em**ma ke**pt my place in line | .
We ate lun**ch in** our garden | .
Grand**pa in**spected all of his roses | .
**We ar**e going to the seaside | .
A**li ne**eds two more bricks today | .
Ru**th in**vited nine friends for lunch | .
Ko**fi re**ad his poem out loud | .
I bought t**wo re**d balloons yesterday | .
My so**fa st**ays by that door | .
**No se**ats were left for us | .
Mar**co ne**ver forgets my library books | .
Co**co st**ayed in my basket today | .
**Be st**ill for five more minutes | .
The la**ne st**arts by my school | .
Our pan**da sh**uffled by us slowly | .
The goril**la st**ood up very slowly | .
Give **me an**other chance to try | .
Ro**sa fe**lt calm during our play | .
**No ne**ws is usually good news | .
A**li ne**ver forgets my library books | .
Grand**pa le**d us by Bluebell Wood | .
Co**me an**d play with me today | .
Grand**ma de**lights in telling us stories | .
Is t**he ro**om big enough now | ?
Nao**mi st**ayed by my front door | .
Our mou**se en**tered through a crack | .
D**id Le**o finish his model boat | ?
Ra**vi ne**eds clean football socks today | .
Nao**mi ne**eds a bigger school bag | .
A**li st**ayed by my front door | .
Grand**pa ce**rtainly enjoys cooking hot curries | .
Ro**sa ke**pt two pretty pink pebbles | .
Gran prefers pla**in to**ast for breakfast | .
Em**ma in**vited nine friends for lunch | .
Em**ma ne**ver forgets my birthday party | .
I want **to re**ad this book | .
The cand**le ad**ded a warm glow | .
Our goril**la ne**ver looks too cross | .
Dani**el se**nt me a birthday card | .
El**la ne**eds five more buttons today | .
Grand**ma ke**pt seven brown hens outside | .
Six**ty pe**ople came to our play | .
Tes**sa ge**ntly brushed my pony today | .
Our muddy pa**th en**ds just here | .
Look in t**he at**tic for it | .
Tell **me al**l about your holiday | .
I **do me**an what I say | .
They were bo**th aw**ake by six | .
W**ho le**t the cat come in | ?
Hu**go al**ways finishes his homework quickly | .
Cla**ra in**sists upon playing chess first | .
Bel**la st**ood by my front door | .
The umbrel**la ce**rtainly kept me dry | .
Please hang up t**he ap**ron now | .
**We st**ill have plenty of time | .
One koa**la ke**pt quite calm today | .
S**he al**ways wins at card games | .
Dad baked four tas**ty pe**ar pies | .
Mar**co st**ayed by my front door | .
Ha**ve st**amps gone up in price | ?
Hu**go ne**eds help with my spelling | .
Tes**sa ke**pt five pretty pink pebbles | .
Our volca**no se**ems quite calm today | .
The hou**se al**ways feels very warm | .
Our guests will arri**ve in** June | .
Our hu**ge ar**mchair feels quite comfy | .
Lin**da re**paired four tiny toy boats | .
Nao**mi le**ft two library books behind | .
T**he ad**dress is on the back | .
The zeb**ra ke**pt close to us | .
Try **to ur**ge the pony forward | .
Hei**di sc**ored nine good goals today | .
T**he ar**tist painted a stormy sky | .
Mar**co de**livered four big posters yesterday | .
Em**ma le**ft her gloves at school | .
[hard]
My school bus is neve**r ear**ly | .
M**y ear**ly train was very late | .
Our turtle ate five cris**p lea**ves | .
O**mar k**eeps seven pet goldfish now | .
Our train arrived **too l**ate today | .
The co**w and** her calf grazed | .
Jaco**b all**owed us seven more turns | .
T**his s**ame actor played both parts | .
The doc**tor n**ever keeps us waiting | .
That long trai**l end**s quite soon | .
Thank you **for t**he lovely gift | .
Thei**r ind**oor court looks quite cold | .
Hi**s pin**k jumper looks quite big | .
We cannot wait un**til t**his weekend | .
They mus**t ask** for some help | .
I**sla b**egan to play the piano | .
Seven eagles fle**w ove**r the hill | .
Danie**l oft**en plays football during lunch | .
Bats wil**l oft**en hunt by moonlight | .
That wol**f ate** two big meals | .
Ada**m ask**ed for a second helping | .
Our ne**w orn**ament looks quite pretty | .
Rut**h eat**s porridge for breakfast daily | .
To**m ask**ed for hot custard politely | .
I saw it on t**his s**helf | .
We went over thi**s lit**tle bridge | .
Holl**y ear**ned five gold stars today | .
The old oak t**ree f**ell down | .
They sin**g old** songs at school | .
Jaco**b eat**s porridge for breakfast daily | .
The kanga**roo m**ade a huge leap | .
Eri**c ope**ned two big birthday presents | .
This aut**hor n**ever tells long stories | .
Please wal**k ind**oors quietly after break | .
One bea**r ate** four big fish | .
Thi**s old** clock still works well | .
Alic**e cho**se the biggest cream bun | .
Look at thi**s lit**tle black kitten | .
Our youn**g rab**bit hid behind Mum | .
Would you like ex**tra p**asta tonight | ?
The base of thi**s lam**p wobbles | .
Os**car t**ook his dog for walks | .
Please ans**wer e**very question carefully today | .
We los**t our** blue ball today | .
Put my red book bac**k now** | .
Our kitte**n eat**s fish for lunch | .
Bring anot**her e**gg for Gran please | .
Thi**s car** always starts first time | .
My school t**rip e**nded too quickly | .
My brot**her o**ften loses his keys | .
Our new arrival slep**t all** day | .
**Her o**ld book fell behind us | .
Hot **tea m**ade Gran feel better | .
Phili**p ear**ned five gold stars today | .
Cat**s oft**en hide behind thick curtains | .
Noa**h ear**ned seven gold stars today | .
Our lessons star**t ear**ly on Fridays | .
My uncle ne**ver b**uys black coffee | .
The calf arrive**d ear**ly this morning | .
Osca**r ope**ned seven big birthday presents | .
Ravi ended the gam**e ver**y quickly | .
**Her b**ike never gets a puncture | .
Rut**h ope**ned two big birthday presents | .
The goat ate my stra**w hat** | .
Catc**h all** the balls you can | .
It is time to unpac**k now** | .
Chea**p ink** can fade quite quickly | .
Zar**a che**ered when her team scored | .
The farm animals are fe**d ear**ly | .
We san**g old** songs all evening | .
**The n**ice lady gave us directions | .
Our picni**c are**a is very clean | .
Our bus always comes **too l**ate | .
**The y**oung athlete won her race | .
Mum is wearing **her b**est coat | .
Our **cub e**njoyed playing with leaves | .
We will need seve**n ext**ra chairs | .
Young girl**s oft**en enjoy playing football | .
O**wen t**old us a funny joke | .
Put e**ach e**asel by that door | .
Our hotel offers f**ree d**rinks daily | .
The **sea l**ooked calm and blue | .
Dad cooked a fres**h ome**lette today | .
Turn over the pag**e ver**y carefully | .
Harrie**t own**s ten pet goldfish now | .
We looke**d ove**r the garden wall | .
The g**oat h**id behind their barn | .
Noa**h all**owed us six more turns | .
Our gar**den t**ools look quite rusty | .
Our bir**d ate** four juicy seeds | .
Dad ne**ver b**ought me fizzy drinks | .
Four girls took good pictu**res t**oday | .
We nee**d one** more player today | .
**The m**agic ended at midnight sharp | .
We sa**w all** the baby lambs | .
Very fe**w ant**s live up here | .
Twenty apples fell of**f our** tree | .
Thi**s ang**ry goose hissed at us | .
The kin**g ate** his breakfast alone | .
We had suc**h ide**as for games | .
Our teac**her d**ropped all my books | .
I h**ope n**obody saw me fall | .
The ban**d ent**ered the hall quietly | .
Those ant**s can** carry big crumbs | .
"""#),
("puzzles/insert-a-letter.txt", #"""
[easy]
e | ag nd be el | a d g o
y | fr ak ba ap | g n r t
l | oi eg pa it | b p w d
g | pe ot le et | n d l p
w | to in fe ax | d e p t
r | ou ag fi im | t a b d
p | ri it po al | b d f h
w | no ay ja eb | d m r h
t | ve oy ma he | b j n p
b | da uy ri ay | d m p h
d | ri ry le ue | t b c f
m | gu et ja an | b r v w
y | dr ak an ap | t c d g
g | wi ap wa as | n s t y
d | fe ry re ip | t c e f
s | hi ag ye ky | t b d m
t | do ug fi ax | g r b d
p | ca ea li eg | t b d e
d | le ab pa id | t l a b
d | en ry ro id | t a b c
g | ru ym pe em | n a b h
t | cu ow ar ry | c b d e
t | pu ry go ar | c f e j
d | ad og po ug | j t b c
t | je ie nu ap | l c g m
y | to es tr ak | o e n p
y | sh et ma ou | n p b e
p | zi en ri al | d m b h
m | mu ix ri an | b d f p
d | fe ug ki ew | t b e f
g | di et be um | m d n p
m | el op hu en | t h p d
w | vo as so ay | b h l m
w | fe ho ja et | m b d e
g | wi um do em | h t m n
m | ar ow mu ud | b c t d
n | in ut va ip | h p b c
d | no ip bi ig | t w f g
e | us at se lf | a b c h
r | fi aw fo at | g p s x
p | po al ni ot | d l c h
t | co in je ea | d p b f
y | to ap fl es | n c e g
w | mo et pa ed | l b n p
g | du et ba ym | n y b d
l | ow ap ee ip | n r s t
d | la ad ol ot | p h l b
d | ri ig an ab | b t c f
y | fr ap wa et | g s l m
n | in il bi ip | d t b g
w | ja as fe in | d b e f
t | ba ar an ag | b d r y
t | pa an bu in | d b f n
e | se lf du ar | t a b c
g | fi et do ym | n t b j
n | to ew fi il | o d e f
d | ol og en ew | f c l n
t | ar ea do on | s c e g
e | ag ar us lf | o b c f
d | we ay po ab | t b p c
d | an ot hi ew | n p s t
n | de il fa ew | d f o r
t | pe ab go an | c a f g
t | oa an pu ip | p r b c
n | he ip fa il | r d h l
d | an en we ue | t b h m
m | di en ge et | p d g n
n | te ut ba ew | d a b c
m | ra ow ai ud | b n r t
d | li ue po en | p t e h
t | bu ab pu op | d p c g
d | bi ew ai en | m n t b
r | he at ou ap | m c n s
w | ne hy co as | g t d h
t | le ar wi ow | b c g n
l | ee et il ap | g m n s
p | ma eg ti ea | n b e l
k | as id oa it | h b l r
l | al ie ee ay | p b h m
w | se eb sa in | t d p a
r | ea ay ou id | b d h l
t | bu in ki oy | d b f g
e | ic gg ag ar | o b c f
g | jo ym eg ap | y b c l
l | oi it al ad | b h p s
e | ar nd pi lm | t a c k
y | fr et bu es | g n s b
n | wo ow in od | c r b h
g | bi em mu ot | d h n b
m | ai op su an | p r t b
a | pe ce te nd | n g i t
y | iv ak wh et | o b g j
t | cu wo be ow | b c d e
w | ro hy co et | d g s t
r | oa ay ba ib | b d t h
d | ki im od ip | h r t a
t | ro ip hu ub | d r c g
d | we ug ad id | b h r t
t | ve en nu wo | d h m p
m | el en ha an | t d f p
g | tu as le ap | t b c d
e | be at ow ve | b c d g
t | no he we ie | l p s w
t | ba wo hu ip | d g n r
b | so ox ca ib | n r f t
w | ro as sa eb | d g t h
r | si ay oa an | p t b m
n | va ap su et | m l s y
t | sa wo pu an | p b c d
o | wh at to ld | e p y b
s | hi ly ha on | t d m f
p | to up ri ea | b c d e
r | fo ap ou ot | g c l n
e | be at ew lf | b c d g
e | ew lm ow at | b c h l
o | to ar wh ak | y e b c
p | ra ad li et | b d g l
t | hu on an ie | g l m p
p | si at na ip | r h s t
n | ca od me et | p b r t
t | si ry je ub | c r d f
d | li id ad im | a h r b
p | im ot ho up | c d g h
l | il ap al ad | s b c d
t | li in ac oe | d e p b
s | it ky ga aw | p j l r
a | te ll se id | b d e h
n | ow ap di ot | g l c d
g | ra um bi as | h m n t
b | ta ag cu uy | p r t g
[medium]
p | sna eep ste est | w b d k
l | fai ane ree ive | d f c g
n | coi eat bea ame | f m s t
e | fil xit fre ast | l m c f
m | fil ice poe ind | r b d e
r | fou ust dee ind | d m b f
p | cho ush gas est | b r n t
t | sea our hoo alk | f p d h
p | lim est gas eep | b w d e
l | cur ast gir ane | c e m p
p | kee ipe gas eak | w b l n
l | dul end nai ean | b m s t
l | fai ake dul eak | b r w c
d | ree raw wor ive | f l e g
d | sol ove foo are | c l m b
n | vei eed gow oon | s d f l
n | vei ext soo eed | t d f l
l | cal air hul amb | f h m p
r | sou ing hou ock | s d k l
r | bea oof hea ole | d h m t
r | eve ain rea ule | m p d g
e | lon ast pal xam | m c f g
n | eve eed wre eck | d r f p
d | men ate har rop | m p c e
n | wor ame vai one | c d g t
n | gai eed eve est | r w b d
t | tuf ore gif all | b c w f
d | fun uck sli raw | t l m p
n | nou one bor ame | c g t b
d | moo uke thu ash | r c m n
p | gul ark sni ush | b d f h
r | sta ear pie ely | g y d f
r | wea ing soa ace | k p f l
d | len ine fee ark | l m p t
k | lic eep san ick | p g l t
r | boa ace rea eed | d f l p
t | fla ill tin uft | p w b f
k | roo een coo now | s b f l
p | shi eer chi ike | n b h l
w | dre ent cre and | b l s d
w | vie ink fle ail | p r s a
w | kno ind bro ept | k f m r
t | wha ear soo end | b n d f
t | lof ale mos ear | g p s b
d | ree ate san une | f g l k
d | yar eed win amp | n r c f
d | roa uck plo ark | m t b l
f | bee eed tur ile | n m p r
f | loa ond ree oot | b d h l
y | pon ard env awn | d c h l
e | far ast gon ase | c m v b
w | slo asp ste rap | t g m p
l | fel ose bil ink | p r d h
l | cur ung hau ose | r d e h
k | mas ind haw erb | h b f m
d | woo eck her amp | l b c e
r | pur eal blu ail | e h m s
r | dea ain moo eed | n f g l
e | bas ast pal dge | m c f l
l | tel ost pai ove | c d m h
d | car usk hoo irt | t e f k
t | los ime vas ide | e h l m
d | roa raw fon ent | r b l m
l | mai oss foo imb | d t b m
p | rea ave sto ack | l r s b
n | tha ext sig ine | t d f h
k | bea not mon eep | d m n p
t | tes ape pes ook | c b h l
w | blo ill che ith | f b h m
t | gri oss new une | d m b l
y | cos our rub awn | t d f h
g | ban ram sta rey | p d k r
b | clu ank lim oss | e t l m
y | tin ell tid olk | f t b c
w | dre ind kno est | r t f k
y | cos ear env ard | h w b c
y | lil arn bus ard | h w b c
y | lad ear tin oga | t b d f
n | spu eat sca ine | f m p b
k | bun ing duc ite | s b r w
d | rea ull fun ark | p b f g
p | ski ike dri ull | b h f g
t | ven ank por ill | b s e f
d | fin uty mil eep | e k l p
d | moo eep lou ust | r g j k
t | den rip for ear | d g b f
t | mee int tha ool | p w c f
w | fle ard bro ood | h a c d
k | hoo ilt nec not | t d f p
h | itc ost oat int | m p c l
m | cla oor fro ost | p c d g
t | cos oll hoo urf | d f k p
b | ker est lam oss | p t l m
t | pos ake fac una | e b c f
m | swi ail bri int | h p t f
d | fol rew wil ove | c l b g
p | wra ole har ony | m d e h
y | pla awn tin ear | d n t b
d | fee ear her rum | b t e f
e | mak ase rul arn | b c v w
d | fon ish toa ive | f g h l
n | joi ice cor ear | d r b e
d | bea rop cor uty | k n c e
m | dru aid foa ost | l p c h
y | eas arn awa olk | e b f t
k | lea ing dus ick | p t f l
r | tou eel doo ear | f h p b
t | sea ent for oss | l m b d
p | gri ine lum art | d m n c
l | sai and mil ake | b d s w
l | fue ist vei end | m b f n
h | dis old mas oop | c t b f
h | oat oof hig eal | r d m s
w | sho ove bro ail | m p c d
o | tri ven zer ath | p b e m
b | lim rim com oar | e g p r
n | thi ews bor eat | s b e f
f | lea ort loa ond | p d n b
l | rea ist rai ick | p f k m
p | lam ull dro ile | b f d g
h | ric owl muc orn | b c e t
p | sho ost tri eel | h m c e
t | car alk wil hin | d c e l
s | les wim new ide | t h r w
n | twi est cor ose | d p r b
w | dra ear slo ove | d g t b
r | pie ung soa amp | l c d k
l | rea ine hea amb | d p r f
t | hun ore sea ire | m w b c
w | kno eek gro hat | t c l m
[hard]
n | gree erve plai ever | t d f l
n | bega oise gree ight | t d e l
p | thum ound gras unch | b s f h
r | alte oute stai ight | n e l m
p | stra aper scra aste | w h t y
m | alar ound glea etal | p b f h
r | mete ange stee each | p b l t
w | stra hine thre atch | p b c e
l | towe eave stoo orry | w d p r
r | stee oute neve ight | l e m n
h | mont ound toug oney | m b f p
m | stor eter gloo ight | e k l n
h | benc atch weig aste | p w b c
l | stee iner loca unch | p b d m
e | smok agle snor ight | t l m n
t | cres opic gues ight | s e l m
n | draw iece grow ight | l e m p
l | tria ucky stea atch | m b c h
h | slot aste fetc atch | p w b c
h | eart ound cras ouse | m b f p
d | bran ense woun ough | t c r s
r | supe ight lowe iver | l d e m
m | stea ajor broo ound | k b f h
h | coac ound mout ouse | m b f p
n | ocea ight trai ever | l e f m
p | stee rune chim each | r b e l
d | timi ried moul ough | c t f r
h | marc atch ranc ound | b m p w
t | scou aste char ower | p h l m
e | star agle scal ight | t l m n
l | leve edge loca iver | r d h w
t | slee ower spor wirl | p k l s
h | brus oney fres atch | m b c l
e | trac ight scen lder | t k l m
l | whir ever snai ight | n e f m
r | stai ound chee ight | m n s b
l | chil iver tota ower | d p r t
l | loya oose towe iver | r d g m
l | leve ater riva atch | w b c h
m | stor ight broo otor | e k l n
d | foun ried brai roop | t c f n
r | stee ipen chee ound | p b f h
p | clum aste swee each | t b h r
n | woma ight bega ever | l e f m
t | shor rade blun ight | e g l m
r | ride each shee ound | p b t f
d | tire rill boar ried | f c g t
y | stor outh penn oung | m e k s
l | towe ucky skil ight | r e m n
t | fros ight gues otal | s e l m
l | loya ever snai ight | n e f m
l | spil atch scow oose | m b c g
e | hing xtra wors ight | t l m n
p | thum each chir oint | b j r t
p | stra hoto stee ower | l r t w
l | stee eave mode unch | p b r w
l | labe iner ange atch | m b c d
g | stun rate brin rade | t c i k
w | stra ound belo agon | p b h m
d | thir itch floo iver | r l p w
m | char arch bloo ight | t e l n
d | brea iver buil elay | r k l t
d | brai rama gran ough | t c n r
t | roas oast leas ried | c b d f
r | shea each sola oast | b t c p
r | uppe each mete oast | b t c p
l | stee odge nava unch | p b d r
r | leve ough wate oast | c t b d
g | clan race stun rove | t b d p
d | blin iver stoo ealt | l k p r
p | swee atch chea rowl | t b c g
t | agen each moun ough | d r b c
y | dair ield rela east | f b l x
d | flui ough boar rain | t b c g
l | nove ever peta east | f b n y
l | knee unch stil east | b f p y
t | frui ease wors ight | e c l m
p | stra hone scra atch | w b c h
r | stee ound mayo isen | p b f h
m | stor outh bloo ould | y c e k
d | chor ense buil iner | t e l m
d | coul rill crow rove | g f n p
d | stoo usty moul rove | p g l r
d | awar airy spen ense | t e f s
l | snai orry fina ight | s e m n
b | shru unch clim rown | g c f l
b | shru land thum oast | g c p r
p | cram ound stri aint | f b h m
t | swea rain slan ough | d b c g
m | stea oney crea outh | k h l s
p | stra ouch shee aint | t c f r
d | woul ense crow ried | t c f n
l | spel orry stal eave | w e k s
y | earl acht stor outh | m e k s
t | shif ower shee rade | p g l r
d | trea iver stoo isco | l p r t
y | diar east rela ield | f b l x
m | crea ajor stea erry | k b f l
d | floo ance gree rain | t b g n
d | brea rove plea rawn | p g k t
t | slan ense shee ried | d c f p
h | roug edge teet aste | w l p t
p | droo each cris unch | b l r t
y | hone outh stor acht | m e k s
t | flin race plan oast | b g c e
p | gras ower shee roud | t l r s
r | flou ough shee aven | t c d p
m | broo etal stor arsh | k e h p
f | brie roth proo ound | b h m p
t | yeas oast coun ough | c r b d
c | topi atch atti over | h b l m
d | floo rove guar rain | g b p r
m | glea iner char oose | l d g t
t | trus ried glin rain | d b c f
g | flin rain thin rown | b t c d
t | draf race flin ried | g b c d
t | stun ease shee ramp | c g p r
t | trea orch swea rain | d b g p
l | usua edge stoo eave | w d h p
g | clin reat stun rown | t b c f
f | chie ound snif ence | p b h m
y | merr east rela ield | f b l x
t | shif ouch coun each | p b c r
t | ches ramp crus able | c f h s
m | stea inor broo erry | k b f l
p | gras late stee rank | s d l r
h | dept aste crus eard | t b p w
m | swar ight crea iner | l d e k
p | cham aste gras hone | s h t w
w | belo aste thre here | t e h p
"""#),
("puzzles/make-a-word.txt", #"""
[easy]
vow way any | fry yak ark | ark ray far fry
odd oat ate | bud bow own | now won bud bun
sip sit nut | sun sum hum | hum mum sun gum
ivy vow sow | ice car far | ear far air arc
his hit ate | log lot its | got lit log too
owl wet eat | lap art rot | rat oat pat rot
lid low own | tax tar arc | car tax rat cat
jaw wet set | rid day say | dad dry ray say
net nip lip | rim red led | led rid did eel
tie tip spy | mug mum imp | gum mug pup imp
ask sky day | bee eel ill | bee ill lie bib
fly lot got | you owe ewe | ewe eye you one
ham how now | rip rot hot | hot pot too top
tub big fig | pot top mop | mop pop too pot
ewe wit bit | off fed led | fee led eel odd
tin tip ape | sir sit ate | sat set sir tie
art rim imp | age gas ask | sag age ask sea
wit win any | ask ash the | ask ate has hat
led leg got | wax was sew | wax saw sea sew
ago get met | its tag bag | bag sag tab bat
bad bag get | tab tag gap | bag tab tap bat
jaw jam gem | put pup map | put map mum pat
sap saw owe | mat man inn | mat tan inn tin
ore red dug | pea eat tax | pat pet tap tax
pet peg got | ram rap pea | map ram ear ape
owl lit its | new wag age | egg age ewe new
ate tug rug | its ten pen | pen tin net pet
rib bag tag | was sob job | job sow bow saw
spy pit fit | ate tea pea | pea pet tap ate
cut cup mop | cog cod red | cog rod dog odd
ban any eye | who how owl | low who owl bow
ice cod old | pen end nod | nod one den odd
hen her sir | new net wet | new wet ten ewe
day dab rub | dim did pad | aid dim dip dad
dab bug hug | bun now row | bow row won own
tab bin win | zoo out cut | cut cot too zoo
the hay any | ate toe one | ton too ate not
rib rip ape | art are eel | art ate all ear
bit bin end | lay law ewe | lay way all eel
fin not out | elf for oar | far oar ear fee
hem map ape | aid din inn | did aid inn dad
who hop pat | for ore egg | fee off for egg
zoo zip dip | pit pen den | den pet pin ten
jog jam arm | oil old lid | odd lid oil did
owe win bin | sly leg beg | beg eel egg bee
din dew sew | buy bad pad | bay bud dad pad
ark are men | see sew own | new see sow now
own wed red | cod oat pat | cat pat act cot
tow toe new | gas gap spy | gas sap yap pay
sat sag dug | dip did bud | bid dip bib bud
pea eat its | the hem imp | him met hip hit
bun bus sit | ski sky yet | ski key see set
pan pat the | are art tar | are rat ate eat
bus buy eye | dig din inn | did dig inn bin
gap gem hem | zoo zip pip | pip pop zoo dip
mop pea eat | age ewe wet | age ate eat egg
due dig wig | cub cog fog | fog bug cub off
lip ice ace | shy had dad | dad has hay sad
bag bad red | hut hug jug | hut jug tug bug
den dew how | hit him gem | hem hit gem tie
sat top mop | bus sea tea | see set tea sat
job jug tug | mud mum hum | hum mud gum mug
ash sob job | ago gem hem | hem ham age egg
hug hum imp | ago age few | ago egg ewe fee
pal pan new | lot low was | law lot sow tow
and not lot | ate ten den | den tan tea net
cut cup top | pot pop yap | pot top pat pay
rip rim met | fig fit tap | fig pit tip pat
shy hid lid | age gas was | was sag saw wag
ash sir fir | ape pop mop | mop map pea ape
job joy eye | sap sag ago | sap gas gap ago
him his use | top ton any | tan too top toy
ago got tax | ewe wed dug | dew due ewe dug
nip nil law | hut hum may | ham hut mum hat
bit bar tar | rat ran pan | pan rap rat tan
job bug tug | sum may lay | lay say mum sly
beg bat sat | led lid hid | did hid led lie
men mug hug | how hip sip | his hop pip sip
dip pan man | wed dim him | did him hid dew
tie tan any | him has ash | ham his ash him
its two who | dry rod old | odd old dry cod
bud dim aim | sea ace ice | ice see sea act
low let jet | tow tie lie | lie toe lit wit
fit far air | can cat art | can car rat act
his sea eat | ink key eye | eye ink inn sky
tab bed wed | rub bay pay | bar buy pay ray
gas get eat | let lay any | any eat let tan
are ark key | bin big get | beg bib bin bit
ham hat its | din dig age | did din aid dad
ran any gym | row owe sea | ewe ore are oar
jog jar ark | bit bee eel | bet bib bit eel
peg gum hum | mop pin fin | fin pip nip inn
imp mow vow | all lap gap | gap pal all cap
cow cog age | ram ran ant | man ram rat tan
pea ear cry | ash shy eye | say she hay sea
lot log beg | yap yak ask | yap ask pay say
ham mow now | pup pay day | day pad yap dad
not now wag | had hay you | day had dad add
cup cub tab | bed bet hit | bed bee bit bib
fix fir ram | leg let tin | get leg lit net
ski sip pot | tow two owe | too tow owe toe
mat map spy | win wit its | sit win tin its
ask sun bun | ate tug dug | dug tag due egg
map ape toe | eye yet oat | eat tea oat ate
rat ray buy | any and sad | add any dad sad
tip tin one | cab car fry | bar cab far cry
use say any | ask son own | sow won now own
sir sip pet | rim rid dug | did rim dig dim
sip sir raw | bay bat top | bay oat pat tab
low lap ape | too tar art | oar rat oat art
use sad aid | top oar air | oat tar air rap
lid lip pet | raw rat tea | eat raw art tar
the her ray | one new why | now hen how ewe
old oar air | sow sly lay | say lay all saw
one net sat | sad add and | and dad sad aid
jar jaw sew | ink inn sun | ink sun ski bin
bed bit pit | yes yap gap | gap sap pay say
owl why hay | jar ant net | art ate eat net
car run bun | him may ray | hay ray ham ram
how hop lip | day dad rod | day add dry oar
sir six tax | bow boy say | bay bow sob say
dot dog fig | owe own fin | owe won one win
ton tea ear | egg eve vet | egg vet get ewe
mow oak ark | try rod old | rot dot odd old
its the she | fry rap tap | rat ray tap yap
sag sly fly | rap rid bid | aid bid did rib
cry cow tow | may mug bug | bug mum gum bag
him hit bat | bet bee pie | bet bib bit pet
pea paw ewe | car cry eye | arc car ray are
own one eat | air arc cat | art act air car
[medium]
duty tyre wore | solo load glad | glad goal gold sold
shed herb grub | twig with itch | high itch twig wish
blow boar acre | tail tick cake | kick lick tack lack
flap lawn worn | chop hole love | hope pole help love
moat made dose | skid silk look | sill sold solo skid
sake skim trim | roam rate note | mate rare mare tame
swan swim limp | fire five over | fire free ever over
deal dent knot | seed seam farm | seem dear fear read
grid risk sake | spin pint note | pine tint nine pest
site star yard | pain pipe sped | pine dine nine pane
duet desk mask | cook cost most | most soot toss cook
shoe hold slid | used seem beam | seam seed beam deed
will wipe hope | feet felt tilt | feet fell left feel
much chap snap | yoga gang sing | sang gong gain sing
haul aunt lent | scar calm palm | call palm clam camp
coat cash sigh | slip sign gown | sing spin lion sill
drop dome same | paid pipe rope | ripe pier pore ride
twin wise hose | prod rode tide | ride rope pore tore
echo coat mast | stir trod food | trot trio food door
wise wept spot | kite keep leap | peep kept leap leek
hear held glad | heat herb grab | here hare hear heat
tuba back duck | fare reef chef | chef rear fear free
gear gasp soup | peat pale late | tale late tape plea
foam fake knew | sour sulk like | silk rule seek sell
wore went onto | hero hope sped | hose rope hoop pore
most monk tank | drum drop stop | prop prod door trod
oval vain mint | acre crop copy | prop cope copy core
hour home male | fake fate tile | fake late take tale
step spun unit | seal slit itch | sail salt list seat
lake last sort | cool coin iron | coil corn cool noon
vase sent aunt | rode deer peer | deed deep peer reed
chap case rose | reed reef beef | beef reed deer feed
plea land undo | stay type sped | tape date test ease
robe belt lift | soda dash such | cash hush such soda
sort step leap | such shed seed | seed used deed such
folk flip ripe | sake skip pipe | keep sake seek peep
dart drop soap | chin city stay | tiny cast chat chin
dark dash such | bone boat aunt | beat boot bean bent
fine fear yard | fill flip ripe | flee file fill feel
gate gain iron | male make kite | lake male mate take
grid rich cash | spun purr rear | pure pear peer sure
spin pity tray | idea deer ever | dear deed reed ever
hair hint went | shut sung long | lung song snug slug
soup sort hurt | room rook cook | rock cook room cork
crow code dive | mail mile love | male mill mime mole
cash chin sign | tone tent knot | tone keen knot none
song sole glue | glee glad raid | lead gear glee grid
shoe help limp | echo cone nine | none coin nine once
thin thud rude | ship shoe poet | shop hose ship site
item itch cash | yawn yard read | ward yarn dare earn
skin knot blot | area rate date | date rare dare dart
exam earn ruin | pain pick cook | kick pack pink cook
ache acid skid | tuba turf surf | surf tuft tuba rust
shop shin vain | peep peer pier | pier peep pipe ripe
chat chew knew | calf cave hive | have face lace calf
knew knot moth | lady land undo | lady load loud loan
both bond need | text tent newt | went text newt next
glow goat flat | seen seal coal | sell lean cell coal
boss bore rate | taxi tale like | take talk tall tile
bike belt lost | lava lack cork | lock rack lava look
scan cage grew | oboe boar acre | bear roar bore rear
tuba take bike | open only lily | lily pony open pole
blot born ruin | spot soft fort | soot sort foot fort
tear talk link | zoom zone note | none tone note zoom
post pork rake | heap hero roof | here hare hear harp
pond pore sure | half haze maze | maze fame half hall
into item poem | clay cash rash | rash call arch clay
chip hint note | stag take knee | sake gate tank task
twin time mane | wool word reed | lord wood wore weed
hail hive wove | bare bran lean | bean barn bear been
what wade idle | reel rely play | real reel yell reap
drum dust mast | pool poor door | door pool prod prop
sofa fact city | tuba bake knew | take wake bank beak
goal gain chin | laid like pike | lake pike pile pipe
post star bare | path that gate | heat peat heap tape
gain into stop | duty tyre fret | tree true turf free
vine into toll | know noon once | none cook cone know
film flea neat | view vein pint | vent twin vine even
surf sulk like | cake cart rate | care cake rare acre
load lane once | heap halt slot | hall salt heat last
tell tear soar | warm wait quit | quit warm trim wail
moan mask seek | heel help lamp | heap heal heel leap
wren rely clay | upon pole clue | cope lone pool cone
hurt huge sage | reel rear roar | real roar reel rare
mail mark trek | chew chef leaf | chew calf cell feel
risk rind band | gasp gate late | gale late page sage
zero roam clam | code deal seal | seal lead cell coal
disc scan aunt | blur urge grew | glue grew grub rule
brew bean aunt | wrap wade diet | wide dare date ward
flaw fair iron | plot pore rein | pole port tore rope
they tear harm | look loaf safe | leaf foal leak look
shoe hold sled | acid city stay | tidy cast disc stay
feel flaw draw | tuba talk yolk | tall ball toll took
swap wait fist | open peep reap | peer pear reap prop
dose sent onto | also sole flew | sale solo lose self
calf clue duet | when went into | tent newt hint tint
drum duty city | shoe sold cold | cold hold sole solo
chop coat dart | wood worm pram | warm word roam room
pork prey obey | then test nest | nest tent sent seen
site stay clay | wool work mark | worm rook look mark
once only rely | thud they grey | grey thud tree tyre
cake card grid | brow brim firm | boom brow from firm
cash cape pine | bolt born ruin | burn torn boil bolt
bird bike wake | sulk surf turf | turf sulk fuss rust
rope rein tiny | hero hoot moth | root home trot moor
cash card rode | bore bowl will | boil wool bell bill
give gift soft | hose hole file | hose sole lose file
mark male sled | heel hero iron | here hire horn heel
pore pram exam | grin gift raft | grit raft tint gain
grow goal seal | reel rear year | real year reel rely
taxi tied fled | pale peep deep | deep peel leap plea
gram gave view | swan safe free | ease fare rare earn
tape tack cork | lack last shut | cast salt halt task
come coal talk | gain gale fled | glee lane fade fall
toad task sunk | what warn rain | rain want wait hair
maid idle clue | mask skim film | slim sail slam silk
drum duck tack | pill play tray | pray pity tray pail
rise seat what | zero role file | roll file roof reel
hail hide dove | drip dive vase | ride side dare pave
sake skip limp | brow book cork | cook rook brow cork
trio toad wade | bowl blue duet | blew blot blow bell
load love gave | mail mask risk | mark mail milk miss
bore bead load | huge heat neat | neat that hunt tent
shoe soak weak | knit kick peck | pick tick kite neck
sofa fact cost | echo horn ruin | corn hero hour coin
said sake hike | rich ripe hope | pipe rice rope hire
dove dock tick | grid grab slab | drag glad grid slab
joke jolt late | wire wild lady | will wide lily wall
sofa sage grew | fine fell lily | feel fill yell file
bath band need | rest rent nest | rest sent tent nest
[hard]
vase sped pond | walk like idle | lake wake wide idle
held read hair | took soak pass | soap soot took task
work dark wade | silk milk limb | mill silk bill miss
time pest ship | knee desk shed | seek deed seed send
tune pane ramp | yawn town hoot | noon than yawn hoot
mare time into | reed herd echo | here hero reed cord
rind fern safe | trek gate yoga | rate rage take rake
lazy only undo | gaze page wasp | sage wage gaze ease
know sock scan | rate star sang | stag seat tear gear
aunt toad rode | lord doll sole | roll sold door dose
girl rung tuna | duck cord bore | core cork code bore
hunt halt flap | hoop help glee | heel hole hoop peep
them fate half | knee rake fair | fake rare fare rank
only told duty | knit skip pest | skin snip spin step
suit used idea | away wait stir | stir away star stay
both best dose | chef cane tuna | face cute fate tune
goal sold dash | down song gust | gong sung snug soon
heap hand done | peat park kerb | bark part peak bare
exam neat turn | arch back kerb | bark rack bake beak
plot soap sack | exit file flee | fill tile life fell
knew tone soft | kept deep bend | deed keep peep dent
grey gate tuna | pale pail idea | paid laid pale pill
know undo thud | home loom solo | lose loss mole hole
plod soup sure | type spot solo | slot soot stop plot
mash mist grit | book boom from | book room form from
dart beat obey | prod herd them | here hero reed deed
neat turn urge | pass swap wash | wasp pass wash snap
poet code disc | page sang news | gang sage pane gasp
true rung gnaw | slow loud dust | sold told loss lost
left fire pair | deck cute shut | duke duet tuck duck
sink sung gulf | wire warn nail | earn lawn rain wren
mesh heap pram | been nest test | best test sent bent
spin push huge | slim list tire | mist tilt less lime
five fair dare | frog form comb | from room boom frog
trio lost lens | tool flat flea | feat felt flea foal
sand easy very | city dice edge | diet tide tied city
ward crew ache | grip ring grin | grin grip king rang
keen bunk tube | hiss mash camp | cash miss pass camp
nice ruin rust | gnaw long lone | gong lone gone loan
self half wash | each rich pier | rice arch each race
bunk tuna tray | brew grew gown | brew grow wren brow
felt calf sack | doll sold most | solo told doll mood
rage grim item | only lord read | load road land lead
flea raft rest | each then thin | than thin chin that
mean monk sock | mail milk kick | mill lick kick mail
said hide echo | coil sill lost | till soil solo tilt
wise base bang | cart hurt hush | rust cart hush rush
than toad drop | last loss slow | lost toss last also
goal gram moor | this trio over | trot this tree stir
haul push wasp | leaf pail clip | fail pale pill call
oval wolf wife | onto boot bite | bent bone noon bite
grub true stem | bath date idea | bath bite diet tide
sale rule rung | rang sing silk | king ring sang sink
loud blue base | hook chop crop | crop hoop cook prop
able play type | near cane neck | cake care race rake
pier lair gale | free bare baby | fare rare baby bear
haul luck cork | feat tape pose | fate ease safe east
gnaw grow hero | sung song lion | gong long sing sung
fort sift slid | need hand head | head need deed band
stop coat clap | glue curl cord | cure cell cool cord
ramp firm sift | keep pike ripe | pipe pier ripe peep
edit peat play | left flat foal | feat felt flea foal
free fork know | tiny trip purr | ruin tint tiny turn
just jolt also | scan spun jump | span scan snap jump
duty tuna cane | limp mice neck | mile mime mine nice
draw want knot | thaw ward grid | hard dart raid wait
flow lone earn | shoe hoot trio | host root soot hose
cape gasp sign | poet tone note | none note tent poet
rich ache exam | roam lamp pill | limp ramp lair loop
sink stir rate | tour tool loop | toll pool loop roll
flat fret pore | bowl bull haul | bulb ball hull bowl
urge mule slim | cake acre area | care rare race area
chap what newt | boar load sold | lord road bold sold
down wade ache | some mash arch | cash mesh rash case
only oval wave | code cord drop | core code cope pore
home harm raid | crew cure rude | rude were crew deer
work iron chin | yawn sway easy | away swan easy seen
oval howl wish | once pore ramp | core more rope cope
curl lord doze | film melt tend | felt meet left lent
knot bent beam | slot felt feel | feet fell left feel
mild line open | baby ball fell | bell fall baby able
lord lair taxi | sled sure purr | pure rude rule purr
duty stay soda | hard trod trio | trot toad trio hood
heal sail this | spun ruin pair | rain pain spin pair
gust sage exam | same must thud | dust mast duet east
exit ride card | lair will howl | hill wall wail wool
many tiny quit | bran swan news | bean bran seen warn
slit gift frog | grid kind neck | king rind dine rink
verb blew lawn | hunt true reel | tree tune rule turn
open drop deer | stop zest zone | nest pest test sent
tour cute deck | wool down undo | doll noon noun wood
limp pier rate | hunt tune earn | tuna aunt hunt tent
drum drew went | cost cool lone | tool cell cone cost
they chat clap | lend well walk | wall deal walk weak
skin bunk club | bean mane foam | name fame bone mean
gulp snug news | edit rode over | ride dove tore root
push gulp long | easy rage gear | rare sage ease rear
swan sent poet | mean mind said | mend mine dine maid
disc cost moth | wolf fill will | will foil fool flow
this cash claw | what path peat | peat tape heap heat
risk suit cute | slim idle idea | idea mile male sale
cube crab raft | hold hall also | hold doll dash hood
peer grip sing | wren know pork | knew knee keen noon
stir fort loaf | shut both comb | moth boot boom boss
know poke plea | glum huge heel | hull mule glue glee
last same item | lamb mare deer | bare dare made male
flaw wave hive | stem mend send | send tend dent need
beam mole coal | itch hoot solo | host soot cost lost
woke monk mane | date cast case | case east ease test
grow down dune | hear bare blew | hare rare ball bear
slow hold dash | slug rule ever | sure gull glue reel
into tick sock | idle line bone | dine lone nine lend
cosy busy bunk | shop loop loft | hoop pool fool loft
knew pike pail | able real reef | rear reel bear fear
turn tore poem | sure surf tuft | sure turf fuse fuss
knew gone frog | fell reel deer | feel reed reef deer
dart load only | mate pram ripe | pear trap peat team
drew dawn neat | cook cake exam | came make come cook
newt drew dark | town know king | knot knit into king
mesh case claw | herb mere meek | here herb kerb meek
mild dome role | last tale bake | sale take talk tall
sled salt rate | grim girl mild | mill grid grim mild
junk joke hero | tune tree tear | true area tune rate
spot span gnaw | stag step open | stop peep seen snap
line mole foam | sent last haul | east salt halt late
camp pain lion | hoop pour purr | hour poor purr prop
most snow knew | dive vain earn | rain vein earn raid
dice made harm | need bond comb | bend bone done boom
grey page ramp | note tent feat | neat tone feat feet
fail lake neck | moth howl flew | hole wool fool heel
"""#),
("puzzles/missing-word.txt", #"""
[easy]
I must write a _ to my uncle. | -let-ter | jet led bin bib
The town is proud of its _. | -his-tory | has hid old odd
The squirrel flicked its _ tail. | -bus-hy | bud bug hen den
He had written the _ on his hand. | -add-ress | aid and put but
There are _ swallows this year than last. | -few-er | dew fed dip did
She is the most _ driver of them all. | -car-eful | bar cab for far
Her kindness _ us was quite remarkable. | -tow-ards | bow how bin ban
We sheltered under a tree _ it was raining heavily. | beca-use- | due see lap cap
He was ill and was therefore unable to _. | att-end- | and bed gap cap
Last Friday my _ lost both of his gloves. | brot-her- | hem hen hug bug
They patiently _ the rusty gate. | -men-ded | den hen fed fee
My sister and I bought apples, _ and plums on Monday. | -pea-rs | peg pen gum gem
The kittens _ themselves by the fire. | -was-hed | wag wax saw jaw
My stomach _, especially when I saw the biscuits. | rumb-led- | bed fed hen den
He gently stroked the fluffy _. | -kit-ten | fit hit set bet
The ship _ its voyage across the Atlantic on a sunny day. | -beg-an | bag bed mop hop
The bridge, which was built of _, still stands. | st-one- | owe end ram ham
Can you write with your _ hand? | ot-her- | hem hen top hop
My parents have painted _ kitchen. | -the-ir | she tie hut but
A conscientious _ checks the pronunciation of unfamiliar words. | -pup-il | cup put ask ark
The vehicle disappeared into the distance at _ speed. | gr-eat- | bat cat tap cap
“Have you fed the hens?” _ the farmer. | -ask-ed | ark oak bun ban
They have written a play _ dragons. | ab-out- | but cut run bun
It's a long way from Leeds to my aunt's _ cottage. | -lit-tle | bit fit cab cap
We don't know the way to the _. | harb-our- | fur oar sit bit
Yesterday she brought her _ to school. | trum-pet- | bet get lad bad
We had less _ than the other family. | lugg-age- | ace ago new dew
My aunt taught me to _ last year. | -jug-gle | bug dug ate ace
She gave a _ explanation of the science experiment. | cl-ear- | bar car rim dim
The professor occasionally referred to her _. | -not-es | got hot fog cog
“My boots,” sighed Ella, “are _ than yours.” | -wet-ter | jet met sad bad
The tall dancer leapt gracefully onto the _. | st-age- | ace ago key sky
Whales _ air and must therefore come to the surface. | brea-the- | she tie cry dry
Why won't Ravi's _ talk to any visitors? | par-rot- | cot dot old odd
The _ was cancelled because the pitch was flooded. | -mat-ch | man map ask ark
Is _ any butter in the fridge? | -the-re | she toe car cab
We thanked the man _ ladder we had borrowed. | -who-se | why two won son
We had _ a map nor a compass. | neit-her- | hem hen pup cup
The _ said, “Put your pencils down and listen.” | -tea-cher | pea sea you boy
You're welcome to come to our _ on Saturday. | ho-use- | due see how bow
Pack _ clothes: shorts, socks, a jumper and two shirts. | -the-se | she tie job jog
The cat licked its paws and _ up on Sam's bed. | cur-led- | fed lad hen den
The _ has fewer shops than it once did. | vill-age- | ace ago led bed
I do not _ that you have enough money for a bicycle. | beli-eve- | ewe eye zip dip
“We've won the cup!” _ the players on the bus. | chee-red- | bed fed art act
My cousin has a pet _. | -ham-ster | had hay lip dip
He baked a loaf, which _ wonderful. | smel-led- | bed fed jaw jam
The three kittens' _, which were all empty, weren't very clean. | -bow-ls | box boy got cot
The otter, a shy creature, _ its cubs among the reeds. | -hid-es | did him tip dip
The path was steep; we couldn't reach the top _ six o'clock. | bef-ore- | are one win bin
If she were taller, she could reach the _. | -she-lf | see shy fun bun
The path was _, so we always wore boots. | -mud-dy | mug mum our fur
The fast _ arrived late, yet nobody minded. | -run-ners | bun fun kit bit
An independent judge _ the argument sincerely and fairly. | -set-tled | bet get jam ham
She carefully _ the heavy box. | -car-ried | bar cab son sob
Although she was _, Mia walked to the shop. | ti-red- | bed fed fig big
After we had _, a sudden calm fell over the camp. | -eat-en | bat cat fig big
All the guests helped themselves to _. | sa-lad- | bad dad gem get
Tell me where the treasure is _. | -hid-den | aid did elm elf
They're sure that the red tickets are _. | -the-irs | she tie cap cab
The naughty _ was running straight towards the pond. | -pup-py | cup put dig big
I would like three of those _. | -pea-ches | peg pen toe the
Thank you for that sensible _. | adv-ice- | ace lie cat bat
She has swum across the channel _. | tw-ice- | ace lie run bun
Once there was a castle on this _. | isl-and- | add aid box bow
There is less traffic _ than usual. | to-day- | bay dab art act
Perhaps you can remember where you left your _. | -pen-cil | den hen bay bad
The _ train travels fast through the valley. | -ear-ly | bar car his has
The soup was too hot to _. | swal-low- | bow cow fee fed
Put a _ letter at the beginning of each sentence. | -cap-ital | cab can van ban
He _ reads in bed until his eyes close. | of-ten- | den hen rib bib
A giraffe is taller than a _. | don-key- | sky yes sag bag
Come to the _ with Mum and me. | -the-atre | she tie oat bat
A queue _ immediately outside the entrance to the zoo. | -for-med | fog fox use due
The steeple is taller than the _. | -cot-tage | cat cod way bay
We met the _ who painted this portrait. | -art-ist | act ant pea peg
The castle, which was built in 1215, has lost its roof and two _. | -tow-ers | how now owl owe
The _ is worse than it was yesterday. | weat-her- | hem hen set bet
My _ Ella plays tennis, hockey and football at school. | fri-end- | and bed saw jaw
The famous _ wore a different hat in every part of the play. | -act-or | ace ant let bet
Mount Everest (the highest peak) has tested many people's _. | cour-age- | ace ago fir air
Let me _ you a piece of advice. | -off-er | elf oak lad bad
They did the _ an hour ago. | -was-hing | wag wax fan ban
The _ were too busy to notice the time. | wo-men- | den hen beg bag
The plants wilted because nobody had _ them. | wate-red- | bed fed lot cot
She packed her pens, _ and crayons in a bag. | -pen-cils | den hen dry cry
The fox slipped through a _ gap and soon vanished. | nar-row- | bow cow fry cry
Please book a _ for that friendly couple. | -tab-le | dab tag bag bad
I thanked the boy who found my _. | wal-let- | bet get any and
Both _ train indoors throughout the winter. | -tea-ms | pea ten hug bug
This blanket is too _ for the bed. | sm-all- | ill pal ivy any
He _ although he had lost the contest. | smi-led- | bed fed rim aim
Do you _ that we'll see any lions at the zoo? | th-ink- | inn and jaw jam
Is this coat _, or does it belong to Isla's mother? | -you-rs | boy joy jog cog
Who's going to _ Amy's bag up the hill? | -car-ry | bar cab met bet
Gran _ the toffees between Tom and me. | sha-red- | bed fed jug bug
The mice ran away when the _ came. | -far-mer | bar car eel elf
The _ of the tickets is rising. | pr-ice- | pie tie fur far
She is the best swimmer in the _ country. | -who-le | why two tie lie
An _ whistled past the target. | ar-row- | bow cow toe the
If I had _, I would have waited. | kn-own- | owe owl pan ban
The disastrous flood occurred _ any noticeable warning. | -wit-hout | bit fit ear bar
The cook herself will _ the meal as the guests sit down. | pl-ate- | age ape set bet
The twins say they're _ better. | -fee-ling | fed few pay bay
Several children were _ the chickens. | -fee-ding | fed few tea pea
You will need three things: _, butter and two eggs. | fl-our- | fur oar wet bet
An amateur astronomer proved the existence of the _. | co-met- | bet get bus bud
“Come inside at once,” _ Mrs Patel from the door. | cal-led- | bed fed tap cap
We heard a strange noise in the _ last night. | -kit-chen | fit hit are ace
Zara asked, “May I feed the _ today?” | rabb-its- | his ate big bag
Dad sometimes sings while he cooks our _. | -din-ner | bin den fee fed
Mr Khan, who lives next door, _ children's bicycles. | -men-ds | den hen bib bid
She has written a letter to the _. | -may-or | bay day and add
The team was determined to develop a _ system for passing. | -bet-ter | bed bee ham had
The blue whale (the largest animal) _ its calf on milk. | -fee-ds | fed few lay bay
Learning a _ language is a great achievement. | -for-eign | far fir fig big
We saw crabs, _ and boats on the beach at Dover. | -she-lls | see shy yes yet
The lieutenant made a thorough _ of the vicinity. | -sea-rch | pea see far bar
Every drop of _ has been drunk. | ju-ice- | ace lie rug bug
“If it rains,” said Dev, “we'll _ under those trees.” | -she-lter | see shy all ill
My neighbour and I _ the snow. | clea-red- | bed fed and add
The vet gave us some _ advice. | -use-ful | due see row bow
If it were _ now, we could camp outside. | -sum-mer | gum sun gem get
The choir sang very well _. | -ton-ight | toe too sit bit
She is the principal dancer in the _. | bal-let- | bet get ram ham
Our classroom has a new _. | -car-pet | bar cab tag bag
With more practice, you will _. | -imp-rove | dip hip cot cat
“Where is my scarf?” asked Nina with a _. | fr-own- | owe owl hat bat
There were cows, _ and two goats in the field. | -she-ep | see shy rag bag
A curious seal swam _ the boats and watched us. | -bet-ween | bat bed oil nil
[medium]
The main character goes on a dangerous _. | j-our-ney | fur oar odd old
He stayed cheerful _ the delay. | des-pit-e | bit fit two too
The secretary _ the occasion on the office calendar. | m-ark-ed | arc are sow bow
We happily ate the juicy _. | p-ear-s | bar eat lid aid
The postman has brought a _. | p-arc-el | are ark vet bet
My grandparents _ themselves at the wedding. | en-joy-ed | boy job pad bad
The kit _ four items: a map, a torch, a whistle and a sailor's compass. | h-old-s | odd cod tip dip
The audience enjoyed a marvellous evening at the _. | th-eat-re | bat cat bed bad
An old tortoise walked _ across the lawn. | s-low-ly | bow cow hay bay
We cannot guarantee that _ is sufficient fuel for the yacht. | t-her-e | hen ear elf elm
The temperature on the _ was well above the average. | tw-elf-th | elm eel sat bat
The plants wilted because nobody had _ them. | w-ate-red | ace ape she see
Guards patrol the outer wall until dawn, and _ rest. | n-eve-r | eye ace she see
The _ were asleep when we arrived. | mon-key-s | yes yet air aid
The _ stood up and began to cheer. | c-row-d | bow cow let bet
The tall dancer leapt gracefully onto the _. | s-tag-e | bag rag rod cod
I would _ walk than wait. | ra-the-r | tie toe cry dry
She hasn't _ anything since lunchtime. | e-ate-n | ace age tag bag
The garden was _ with visitors. | c-row-ded | bow cow ham had
They were planting _ all last week. | f-low-ers | bow cow raw jaw
Carrots grow well in _ soil. | s-and-y | add aid tie lie
The young pilot _ safely at the airport. | l-and-ed | aid ant spy say
Few visitors brave the climb in such wintry _. | w-eat-her | bat cat not cot
We cannot _ unless everyone is listening. | s-tar-t | bar car sum gum
The _ opens daily except on Mondays. | g-all-ery | ill pal inn ink
We had a long walk _ the sun set. | be-for-e | far fir map cap
There are _ swallows this year than last. | f-ewe-r | owe eye gum gem
The light parcel is mine, whereas that _ belongs to Jo. | c-rat-e | bat cat ask ark
“Come inside at once,” _ Mrs Patel from the door. | c-all-ed | ill pal few dew
Our class has fewer pupils than _. | y-our-s | fur oar due dug
Last term Mr Lee taught us about _. | mag-net-s | bet get sit bit
“Where is my _?” asked Nina with a frown. | s-car-f | bar cab kid aid
“I can't find my shoes,” grumbled Max on the _. | st-air-s | aid aim mop hop
It was the best _ I have ever had. | ho-lid-ay | aid bid rot cot
The kittens _ themselves by the fire. | w-ash-ed | ask ace egg age
Have you drunk enough _ today? | w-ate-r | ace ape men den
Put the _ over there by the window. | b-ask-et | ark ash mat bat
She _ an orange for her sister. | p-eel-ed | elf elm men den
“We've won the cup!” cheered the _ on the bus. | p-lay-ers | bay day add aid
Mount Everest (the highest peak) has tested many people's _. | cou-rag-e | bag ram cot cat
He tried to describe the _ that he had lost. | w-his-tle | has hid boy bay
They patiently _ the rusty gate. | m-end-ed | and bed kid aid
Her knowledge of _ is truly amazing. | g-ram-mar | ham jam fix fig
Both girls' _ were soaked; they hadn't brought an umbrella. | c-oat-s | bat cat odd add
The _ has a wide variety of valuable old coins. | m-use-um | due see low bow
She quietly turned the _ of her book. | p-age-s | ago ape fir far
He could _ read nor write. | nei-the-r | she tie raw jaw
He was ill and was therefore unable to _. | at-ten-d | den hen win bin
Can you write with your _ hand? | o-the-r | she tie pad bad
I _ folded my clean shirt. | n-eat-ly | bat cat paw jaw
The _ say they're feeling better. | t-win-s | bin fin gum gem
I thanked the boy who found my _. | w-all-et | pal ace why shy
It's a long way from Leeds to my aunt's little _. | cot-tag-e | bag rag bed bad
The babies were laughing and clapping their _. | h-and-s | add aid son sob
Since everyone _ well, the coach was jolly. | p-lay-ed | bay day nod cod
The mice ran away when the _ came. | f-arm-er | aim arc fry cry
The lieutenant made a thorough _ of the vicinity. | s-ear-ch | bar car hay bay
Paris, the _ of France, is famous for its museums. | ca-pit-al | bit fit oar bar
Zara asked, “May I feed the _ today?” | rab-bit-s | bat bib lid aid
A _ uses less water than a bath. | s-how-er | bow cow owe ewe
The team was determined to _ a better system for passing. | d-eve-lop | ewe eye but bat
Mr Khan, who lives next door, _ children's bicycles. | m-end-s | and bed law jaw
She is the teacher from whom I _ most. | l-ear-nt | bar car jet bet
I _ accept your kind invitation. | g-lad-ly | bad dad din bin
Perhaps you can remember _ you left your pencil. | w-her-e | hem hen mud bud
Three _ had passed since breakfast. | h-our-s | fur out kid aid
It soon became apparent that the controversy was unnecessary and _. | s-ill-y | nil oil ace act
The aggressive goose harassed every _ to the farm. | vi-sit-or | bit fit was gas
My uncle, a keen gardener, _ carrots in a neighbour's greenhouse. | g-row-s | bow cow shy say
A baker's day is _ making loaves, buns and pies. | s-pen-t | den hen any ant
Is there any butter in the _? | f-rid-ge | aid bid yak oak
Some birds fly _ during the coldest months. | s-out-h | but cut sun bun
He _ to know who'd taken both twins' lunches. | w-ant-ed | act and oar bar
The grumpy giant _ heavily under a tree. | sn-ore-d | one oar sir air
Last Sunday we went to the _. | m-ark-et | arc are nip dip
We walked across the _ to reach the castle. | b-rid-ge | aid bid eye eve
The swim across the lake was rather _. | ch-ill-y | all nil old odd
She is the most _ driver of them all. | c-are-ful | ace age yet bet
Hurry, because they're closing the _! | g-ate-s | ace age wed bed
My neighbour and I _ the snow. | cl-ear-ed | bar car fit bit
My sunflower grew _ than the fence. | t-all-er | ace act egg age
Our group caught the bus at a _ past nine. | qu-art-er | act ant bat bad
I think they're _ in the cupboard. | hi-din-g | bin den wag bag
All six teachers' cars were frozen; it was the _ February for years. | c-old-est | odd cod dot cot
On Wednesday we _ go swimming after tea. | usu-all-y | ill pal buy bay
Thirty children were _ in the playground. | wai-tin-g | bin din had bad
Wait a _ while I measure the length of the rope. | mi-nut-e | but cut wig big
It was the most careful _ in the whole class. | d-raw-ing | jaw law out but
The lightning frightened _ of the ponies. | s-eve-ral | ewe eye our fur
We thanked the man whose _ we had borrowed. | l-add-er | aid odd pop hop
We quietly _ past the bedroom. | tip-toe-d | the tie ash ask
The early train travels fast through the _. | v-all-ey | ill pal fig big
The lesson began ten _ ago. | mi-nut-es | but cut law jaw
The box of _ is on the shelf. | c-and-les | add aid bed bad
The _ was a special surprise for my cousin. | p-art-y | act ant tub cub
The machine has lost one of its _. | h-and-les | add aid rag bag
I thought that the last question was _ quite easy. | re-all-y | ill pal bee bed
An _ astronomer proved the existence of the comet. | a-mat-eur | bat cat far bar
Whales _ air and must therefore come to the surface. | br-eat-he | bat cat vet bet
Those apples are ripe, but nobody _ any. | w-ant-s | act any net bet
Last term you did a project on _. | pir-ate-s | ace age joy boy
Those yellow flowers _ come out in April. | al-way-s | bay day gum gem
It is easy to lose your way in the _. | f-ore-st | are one lit bit
If I had _, I would have waited. | k-now-n | bow cow pot cot
There were cows, sheep and two _ in the field. | g-oat-s | bat cat bus bud
I wore my _ because it was cold. | mit-ten-s | den hen way bay
I forget where we _ the caravan. | p-ark-ed | arc are leg beg
Dad sometimes sings while he cooks our _. | d-inn-er | ink din ill all
Ben is now taller than his _. | mo-the-r | she tie mow bow
Learning a _ language is a great achievement. | f-ore-ign | are one tax tab
That _ lighthouse has stood there since my childhood. | l-one-ly | ore owe joy boy
The government has promised to _ the environment. | p-rot-ect | cot dot yet bet
The bridge, which was built of _, still stands. | s-ton-e | son tin sat bat
She asked _ or not we were hungry. | whe-the-r | she tie oar bar
The lanterns _ a magical effect. | cr-eat-ed | bat cat jam ham
He _ to accept the blame. | ref-use-d | due see for far
Last Friday my _ lost both of his gloves. | b-rot-her | cot dot ski sky
She hid the key _ a loose brick and left. | ben-eat-h | bat cat sow bow
They have written a play about _. | dr-ago-ns | age ace new dew
Several children were _ the chickens. | fee-din-g | bin den hat bat
We _ opened the mysterious parcel. | e-age-rly | ace ago man ban
I met a girl whose _ is a sailor. | fa-the-r | she tie pat bat
Last night the waiter brought us the wrong _. | pud-din-g | bin den fit bit
What effect does sunlight have on _? | pl-ant-s | act and pin bin
Gran _ the toffees between Tom and me. | sh-are-d | ace arc cab can
She is the principal dancer in the _. | b-all-et | pal ace cub cab
The train _ through the tunnel. | ru-she-d | see shy pet bet
The parade _ past our house. | m-arc-hed | are ark owe ewe
I like all vegetables except _. | tur-nip-s | hip lip cap cab
Where can I practise my _? | b-owl-ing | owe own try cry
[hard]
We often eat fresh fruit and _ at lunchtime. | ve-get-ables | bet gem dew den
She realised that she had _ her purse the day before. | for-got-ten | cot dot fly fry
A knowledgeable guide _ us on the expedition to Peru. | accom-pan-ied | ban can rod cod
He tried to _ the whistle that he had lost. | desc-rib-e | bib rid hum gum
Please book a table for that _ couple. | fri-end-ly | and bed nip dip
A queue formed _ outside the entrance to the zoo. | immedi-ate-ly | ace age too toe
My _ lessons at school are art and history. | fav-our-ite | fur oar ten den
An amateur astronomer proved the _ of the comet. | exis-ten-ce | den hen sky say
Good hygiene is particularly important in a _. | labo-rat-ory | bat cat rag bag
The hotel can _ the whole committee at a convenient time. | accommod-ate- | ace age hat bat
My _ and I cleared the snow. | neighb-our- | fur oar map cap
He was ill and was _ unable to attend. | t-her-efore | hem hen ace act
Wait until the _ is completely stationary. | carri-age- | ace ago pie lie
Of the two _, Max is the elder. | b-rot-hers | cot dot rib bib
The _ rivers are marked in blue. | princi-pal- | pad pan day bay
The _ marked the occasion on the office calendar. | secre-tar-y | bar car did aid
The teacher was pleased with my _. | pain-tin-g | bin din bat bad
“Whose are these keys?” asked the _. | c-are-taker | ace age log cog
Can you imagine _ such a tall mountain in the snow? | clim-bin-g | ban bib rub cub
The _ on the twelfth was well above the average. | tempe-rat-ure | bat cat fly fry
Nobody spoke until the famous author had _. | fini-she-d | see shy bin ban
The garden was crowded with _. | vi-sit-ors | bit fit rap cap
The _ made a thorough search of the vicinity. | lieu-ten-ant | den hen hop hip
My _ was full of cheese. | s-and-wich | add aid ivy any
The tall dancer leapt _ onto the stage. | gr-ace-fully | act age sad bad
Mind out, because you're _ on my scarf! | s-tan-ding | ban can den dew
Her correspondence was accidentally _ to Leeds. | t-ran-sferred | ban can rag bag
A clumsy waiter _ dropped the tray. | sud-den-ly | dew din but bat
My grandparents enjoyed _ at the wedding. | t-hem-selves | gem ham peg beg
The muscles in his legs were _ exhausted. | comp-let-ely | bet get pal pad
Mum is making a _ cake for us tomorrow. | chocol-ate- | ace age wed bed
Many people arrived _ from Spain. | yester-day- | bay dab sea pea
The orchestra gave a successful _ on Friday. | per-for-mance | far fir sea pea
If I were you, I would _. | apo-log-ise | cog dog lay bay
We saw an _ at the zoo. | eleph-ant- | act and ice ace
They _ mended the rusty gate. | pa-tie-ntly | lie pie try cry
I think they're hiding in the _. | cupb-oar-d | bar car arm aim
The otter, a shy _, hides its cubs among the reeds. | cr-eat-ure | bat cat spy say
Her _ was more of a hindrance than a help to her colleagues. | curio-sit-y | bit fit far bar
Please lie still on the _. | stretc-her- | hem hen sag bag
It is a _ to have the opportunity to visit Parliament. | privi-leg-e | beg led for far
She carried the _ carefully up the path. | pota-toe-s | the tie tax tab
The rhinoceros has a _ to be temperamental at mealtimes. | t-end-ency | and bed cow bow
We _ your perseverance and your humorous stories. | appreci-ate- | ace age has gas
My uncle, a keen gardener, grows carrots in a neighbour's _. | greenho-use- | due see jet bet
She calmly _ the difficult question. | answe-red- | bed fed bun ban
An _ judge settled the argument sincerely and fairly. | inde-pen-dent | den hen rag bag
The captain told us an _ story. | exci-tin-g | bin din cub cab
The _ has promised to protect the environment. | govern-men-t | den hen has gas
The old _ in the town centre is now a library. | buil-din-g | bin den out but
The _ was neither hot nor cold. | por-rid-ge | aid bid big bag
The vehicle _ into the distance at great speed. | di-sap-peared | cap gap one ore
Dad and I _ the fence. | rep-air-ed | aid aim all ill
“I can't find my shoes,” _ Max on the stairs. | grumb-led- | bed fed bay bad
Put a capital letter at the _ of each sentence. | beg-inn-ing | ink bin ivy any
Two _ lines preceded each category in the list. | par-all-el | ill pal zip dip
Her kindness towards us was quite _. | rem-ark-able | arc are use due
Dad _ sings while he cooks our dinner. | so-met-imes | bet get hop hip
Anyone who _ early may read. | fini-she-s | see shy aid add
She _ carried the heavy box. | c-are-fully | ace age eel elf
I _ why the men's changing rooms were locked. | wonde-red- | bed fed won son
My stomach rumbled, _ when I saw the biscuits. | especi-all-y | ill pal too toe
It is necessary to keep the _ in separate boxes. | equip-men-t | den hen cod cog
We were disappointed to lose the _ by forty points. | com-pet-ition | pea peg owe ewe
We _ under a tree because it was raining heavily. | shelte-red- | bed fed fig big
We were _ to find a bargain at the village fair. | despe-rat-e | bat cat sky say
The players waved to their _. | fami-lie-s | lid lip one ore
The main _ goes on a dangerous journey. | char-act-er | ace ant was gas
An arrow _ past the target. | w-his-tled | has hid how bow
Suddenly the rain stopped and the sun _ once more. | ap-pea-red | peg pen shy say
We cannot _ that there is sufficient fuel for the yacht. | gua-ran-tee | ban can was gas
Yesterday I went _ for trainers. | s-hop-ping | hot how pay bay
The woman who lives _ is a dentist. | upst-air-s | aid aim buy bay
It took _ sacrifice to overcome such prejudice. | c-our-ageous | fur oar bid aid
We cannot start unless everyone is _. | lis-ten-ing | den hen rib bib
With more _, you will improve. | pract-ice- | ace lie ivy any
The _ was marked by an extraordinary exhibition. | m-ill-ennium | all nil bag bad
We thanked the man whose ladder we had _. | borr-owe-d | ewe one net bet
The mischievous kitten was a nuisance to the _. | gar-den-er | dew din bin ban
The fox slipped through a narrow gap and soon _. | vani-she-d | see shy vow bow
My friend Ella plays tennis, hockey and _ at school. | footb-all- | ill pal sap cap
He had a bruise on his shoulder after the _ in the gym. | acci-den-t | dew din see sea
He _ thanked the helpful driver. | po-lit-ely | bit fit rib bib
Do you know where my _ are? | s-lip-pers | dip lid cry dry
The _ serves delicious and excellent fish pies. | restau-ran-t | ban can pit bit
Clouds _ and it began to drizzle. | ga-the-red | she tie our fur
My _ grew taller than the fence. | sunf-low-er | bow cow has gas
I hope that you're _ the concert. | en-joy-ing | boy job pat bat
It soon became _ that the controversy was unnecessary and silly. | app-are-nt | ace age jar bar
The lightning _ several of the ponies. | frigh-ten-ed | den hen run bun
She gave a clear explanation of the science _. | expe-rim-ent | aim dim set bet
Thirty children were waiting in the _. | p-lay-ground | bay day ace act
The _ is scheduled to last approximately two hours. | reh-ear-sal | bar car hug bug
Learning a foreign _ is a great achievement. | langu-age- | ace ago ill all
My telescope, which was a gift, is very _. | p-owe-rful | ewe one bag bad
The babies were laughing and _ their hands. | c-lap-ping | cap gap set bet
Please put your signature on the _ questionnaire. | rele-van-t | ban can why shy
They quickly built a huge _. | s-and-castle | add aid get bet
We passed a _ on our way here yesterday. | windm-ill- | all nil cog cod
Of all ten _, yours is the best. | pain-tin-gs | bin din out but
She finished the _ despite her blisters. | ma-rat-hon | bat cat gap cap
If they had _, they would have understood. | lis-ten-ed | den hen bun ban
She works hard despite the _ noise. | cons-tan-t | ban can pen den
Regular _ is essential for efficient machines. | main-ten-ance | den hen led bed
He was conscious of a peculiar _ in the hall. | f-rag-rance | bag ram hut but
The puppy _ me along the street. | fol-low-ed | bow cow din bin
Her _ of grammar is truly amazing. | k-now-ledge | bow cow few dew
The _ created a magical effect. | l-ant-erns | act and see sea
I did not _ the rhythm, although the tune was familiar. | re-cog-nise | cod cot gas gap
I will _ recommend this dictionary to my class. | de-fin-itely | bin din ink inn
They grabbed their bags and ran to the _. | plat-for-m | far fir ray bay
The storm has brought down several _. | b-ran-ches | ban can elm elf
A soldier stood on guard _ the palace gates. | oppo-sit-e | bit fit lap cap
That lonely _ has stood there since my childhood. | lightho-use- | due see got cot
Everyone in the back row could hear the two actors' _. | w-his-pers | has hid run bun
They were _ flowers all last week. | pl-ant-ing | act and hut but
There are fewer _ this year than last. | sw-all-ows | ill pal can ban
The guide _, “Please don't wake the sleeping bats.” | w-his-pered | has hid add aid
It was an awkward interruption to an _ talk. | interes-tin-g | bin din paw jaw
Use the scissors to cut a piece of _. | m-ate-rial | ace age say bay
"""#),
("puzzles/move-a-letter.txt", #"""
[easy]
drank art | d | rank dart
timer eve | r | time ever
brink row | b | rink brow
dealt rip | t | deal trip
bring owl | b | ring bowl
brush eat | b | rush beat
sport top | s | port stop
glove rid | g | love grid
comet rod | t | come trod
fable eel | f | able feel
sprint pin | s | print spin
party man | y | part many
plate lay | p | late play
curly man | y | curl many
bride lot | b | ride blot
lucky bus | y | luck busy
witch ear | w | itch wear
switch oil | s | witch soil
slide din | e | slid dine
spine how | s | pine show
fairy the | y | fair they
flown eve | n | flow even
cable one | c | able cone
bleak old | b | leak bold
yeast lad | y | east lady
meant hen | t | mean then
brake lot | b | rake blot
unite tap | e | unit tape
scarf low | f | scar flow
scarf eel | f | scar feel
brisk one | b | risk bone
danger fin | d | anger find
snail oar | s | nail soar
flock lap | f | lock flap
drain rag | d | rain drag
plank new | k | plan knew
lucky lad | y | luck lady
stage cub | e | stag cube
quite rid | e | quit ride
those own | t | hose town
brain oar | b | rain boar
dealt sea | t | deal seat
march ski | m | arch skim
forty our | y | fort your
flick eat | f | lick feat
handy ear | y | hand year
sword nap | s | word snap
stack ink | s | tack sink
forty the | y | fort they
flower use | f | lower fuse
flair all | f | lair fall
alike are | a | like area
strap his | s | trap hiss
beach row | b | each brow
burnt his | t | burn this
plank bar | k | plan bark
bridge and | b | ridge band
bleak oil | b | leak boil
track rip | t | rack trip
danger ark | d | anger dark
camel fee | l | came feel
stack nap | s | tack snap
broad rim | b | road brim
player age | p | layer page
brand car | d | bran card
sword end | s | word send
stone aid | s | tone said
gland rub | g | land grub
peach ace | p | each pace
sport low | s | port slow
crowd tie | d | crow tied
fable ace | f | able face
spine hip | s | pine ship
prank ore | p | rank pore
blight owl | b | light bowl
blend old | b | lend bold
stage her | e | stag here
spoilt for | t | spoil fort
ground rub | g | round grub
crash lap | c | rash clap
chose lay | c | hose clay
glove ran | g | love rang
sloth bus | h | slot bush
quite tub | e | quit tube
shear hop | s | hear shop
whole ink | w | hole wink
block oat | b | lock boat
smile age | s | mile sage
board own | d | boar down
march sea | m | arch seam
place ray | p | lace pray
hover all | h | over hall
brush rim | b | rush brim
store way | s | tore sway
brain ore | b | rain bore
gland win | g | land wing
score ill | s | core sill
sharp pin | s | harp spin
share kid | s | hare skid
risen ice | n | rise nice
smile elf | s | mile self
flight arm | f | light farm
thank bar | k | than bark
drake raw | d | rake draw
flock ate | f | lock fate
miner pie | r | mine pier
scold can | s | cold scan
bread oat | b | read boat
ditch bin | d | itch bind
crate law | c | rate claw
glade car | e | glad care
speck how | s | peck show
thing run | g | thin rung
crate lip | c | rate clip
brace ill | b | race bill
swarm lid | s | warm slid
stone oak | s | tone soak
woven see | n | wove seen
risen tow | n | rise town
drain fun | d | rain fund
price art | p | rice part
whose ant | w | hose want
cover pea | r | cove pear
crowd are | d | crow dare
plead fun | d | plea fund
chose lip | c | hose clip
ditch ski | d | itch skid
switch way | s | witch sway
fright air | f | right fair
closet ape | t | close tape
[medium]
sweat ill | w | seat will
spite ray | p | site pray
stake all | t | sake tall
blank imp | l | bank limp
plate sun | p | late spun
stale net | s | tale nest
stair loud | a | stir aloud
split ride | p | slit pride
sword vet | s | word vest
worse and | s | wore sand
drawn glad | n | draw gland
shine bad | e | shin bead
speck lot | s | peck lost
month brow | n | moth brown
clamp any | m | clap many
spark lot | s | park lost
flame edge | l | fame ledge
store wet | s | tore west
plane sell | p | lane spell
gland doze | n | glad dozen
disco slid | o | disc solid
guest din | e | gust dine
liner toe | r | line tore
string ear | r | sting rear
planet slid | e | plant slide
risen kit | n | rise knit
split lace | p | slit place
spoke pat | s | poke past
maple ore | p | male pore
blank pane | l | bank panel
spring crow | n | sprig crown
batch heap | c | bath cheap
tried line | r | tied liner
cover with | c | over witch
ground ride | g | round ridge
timer cane | r | time crane
peach raid | p | each rapid
medal her | d | meal herd
liver mash | r | live marsh
wheat cut | e | what cute
risen bag | n | rise bang
drawn sag | n | draw sang
chimp ash | m | chip mash
whole net | w | hole newt
bleat idea | l | beat ideal
pride sell | p | ride spell
spring grow | n | sprig grown
splint bar | n | split barn
shore make | r | shoe maker
width fin | d | with find
miner had | r | mine hard
plight raid | p | light rapid
witch ton | w | itch town
medal are | d | meal dare
sight sole | t | sigh stole
clash grow | l | cash growl
miner boom | r | mine broom
maker pint | r | make print
plain ease | l | pain easel
world pear | l | word pearl
alive herd | a | live heard
stray coat | s | tray coast
stake hot | s | take host
diver heat | r | dive heart
stung hem | t | sung them
spoil art | p | soil part
shelf bus | h | self bush
gland bar | n | glad barn
monkey not | k | money knot
rapid eel | p | raid peel
thread ear | h | tread hear
learn bet | l | earn belt
thank and | h | tank hand
black air | l | back lair
stock hear | t | sock heart
maple our | p | male pour
could men | u | cold menu
grace bean | g | race began
cloud aid | c | loud acid
range mat | e | rang meat
champ fir | m | chap firm
shore arc | h | sore arch
drone eel | r | done reel
sword coat | s | word coast
worse pace | s | wore space
stair corn | a | stir acorn
clasp top | s | clap stop
bleach edge | l | beach ledge
purse talk | s | pure stalk
wring live | r | wing liver
found her | o | fund hero
woven sow | n | wove snow
later ban | r | late barn
paint sage | t | pain stage
stripe met | e | strip meet
clasp oil | s | clap soil
rapid lay | p | raid play
spoil ill | p | soil pill
monkey tan | k | money tank
chirp mine | r | chip miner
alive set | a | live seat
slime met | e | slim meet
switch gap | s | witch gasp
blight root | b | light robot
charm one | c | harm once
ridge oat | g | ride goat
track sung | t | rack stung
table link | b | tale blink
comet sage | t | come stage
brush root | b | rush robot
coast now | s | coat snow
diner gown | r | dine grown
drake tie | d | rake tide
later bow | r | late brow
spine fit | s | pine fist
closet moor | t | close motor
canoe disc | o | cane disco
alike stem | a | like steam
close one | c | lose once
pinch pie | p | inch pipe
bridge own | g | bride gown
plane sun | p | lane spun
pilot tax | i | plot taxi
think lie | k | thin like
given vet | n | give vent
maker dove | r | make drove
acorn rod | a | corn road
baker dove | r | bake drove
grown hit | n | grow hint
beacon sag | e | bacon sage
[hard]
moist star | i | most stair
sling peat | l | sing pleat
bound hose | u | bond house
thread tree | h | tread three
chase sack | h | case shack
gland grid | n | glad grind
curve shoe | v | cure shove
grasp tied | r | gasp tried
beacon fast | e | bacon feast
cause pond | u | case pound
found pint | o | fund point
drawn wing | r | dawn wring
carve bun | r | cave burn
found case | u | fond cause
crash gaze | r | cash graze
mouth for | u | moth four
strand pint | r | stand print
solve cure | v | sole curve
brake mash | r | bake marsh
chart coal | r | chat coral
tried bid | r | tied bird
brush spout | r | bush sprout
friend area | n | fried arena
could trot | u | cold trout
canoe hot | o | cane hoot
quilt cap | l | quit clap
shame were | h | same where
blind pan | l | bind plan
carve mash | r | cave marsh
ounce prod | u | once proud
canoe stop | o | cane stoop
plain peat | l | pain pleat
drawn fee | r | dawn free
month toe | n | moth tone
short tree | h | sort three
snack kit | n | sack knit
mouth prod | u | moth proud
flair boom | l | fair bloom
flake pay | l | fake play
black hat | l | back halt
chore sort | h | core short
trick bead | r | tick beard
steam sung | t | seam stung
relay men | a | rely mean
tired cod | r | tied cord
noise chef | i | nose chief
snake bid | n | sake bind
wheat nice | e | what niece
cheat sped | e | chat speed
tried pod | r | tied prod
thick camp | h | tick champ
grain camp | r | gain cramp
graze heath | r | gaze hearth
tired tuck | r | tied truck
stale sung | t | sale stung
thorn were | h | torn where
blush pain | l | bush plain
curve care | v | cure carve
noise clam | i | nose claim
pleat beat | l | peat bleat
brake dawn | r | bake drawn
shout cane | o | shut canoe
short sell | h | sort shell
bound once | u | bond ounce
graze cat | r | gaze cart
stung sir | t | sung stir
pilot chef | i | plot chief
broth ban | r | both bran
drive head | r | dive heard
broth tend | r | both trend
waist his | s | wait hiss
grind sake | n | grid snake
pilot lad | i | plot laid
crash ace | r | cash acre
spend log | n | sped long
plain man | i | plan main
solar bet | l | soar belt
wring cab | r | wing crab
cause trot | u | case trout
beacon nice | e | bacon niece
proud once | u | prod ounce
bland beach | l | band bleach
brain man | i | bran main
stair clam | i | star claim
shore fame | r | shoe frame
brush chat | r | bush chart
ounce for | u | once four
flair gum | l | fair glum
flour bad | l | four bald
brain pan | i | bran pain
shelf soot | h | self shoot
sweat sap | w | seat swap
grain band | r | gain brand
solve shoe | v | sole shove
crane both | r | cane broth
string toe | r | sting tore
print spout | r | pint sprout
stair stem | a | stir steam
rinse bag | n | rise bang
learn stand | r | lean strand
moist stop | o | mist stoop
blush cap | l | bush clap
grasp fog | r | gasp frog
dusty pure | s | duty purse
grind vet | n | grid vent
strand head | r | stand heard
clove fair | l | cove flair
raise stir | a | rise stair
meant sip | n | meat snip
learn coal | r | lean coral
heard what | e | hard wheat
metal sew | t | meal stew
range split | n | rage splint
claim pal | i | clam pail
bleak cash | l | beak clash
drove beach | r | dove breach
blend food | l | bend flood
heard dove | r | head drove
black bind | l | back blind
meant sped | n | meat spend
clasp feat | s | clap feast
string gaze | r | sting graze
spent soon | p | sent spoon
thank self | h | tank shelf
worse pure | s | wore purse
pleat pump | l | peat plump
crane chat | r | cane chart
launch pin | a | lunch pain
marsh dawn | r | mash drawn
flour bend | l | four blend
"""#),
("puzzles/number-codes.txt", #"""
[easy]
note fern belt | trot | note | none tone bone lone
rent tint kilt | tire | rent | lent tent rein reel
pork pool pink | pill | pork | poor rook look pink
crow cord drop | door | crow | crop drop prod prop
swap ramp pair | wasp | swap | swam wrap swim wasp
wide side seek | wise | wide | side wise weed week
seen scar rear | earn | seen | scan earn near area
look soak load | also | look | load loss soak doll
tell tile lick | kilt | tell | cell till tile tilt
tool peep boot | pole | tool | toll pool boot loop
mash harm boar | boom | mash | rash moss harm boss
toll bark crab | coal | toll | tool roll tall bolt
noon poor pass | roar | noon | soon poor prop roar
sigh scar wish | hair | sigh | high wish rich hiss
word door dark | roar | word | ward wood work road
sing rain wait | swan | sing | ring sang wing sign
deer noon were | need | deer | deed drew reed door
list seem trek | rest | list | mist kilt tilt less
prop worm mark | roar | prop | poor pram wrap pork
weep pass fade | feed | weep | deep peep weed wasp
heel kick nine | lick | heel | cell hill leek keen
snip iron rook | spin | snip | skip spin skin sink
fern seed nine | fine | fern | fire rein feed seen
deed reed onto | torn | deed | deer need reed dent
pier grip here | ripe | pier | peer pipe peep ripe
onto hoop bath | that | onto | oath both bath path
soot tilt sill | slot | soot | slot lost slit soil
mare case crab | area | mare | bare care mere rare
lean male cane | mane | lean | mean meal lane lace
hail harp lair | rail | hail | hair hall pail rail
fall cook soak | solo | fall | call calf foal folk
seem mill mine | mile | seem | seen sell slim mess
pose hoof show | shoe | pose | hose hope shoe hoop
fool roar loss | also | fool | foal fall roll roof
slim clam calm | sill | slim | slam sail clam mail
tall lost talk | last | tall | talk toll salt task
stew wade sake | take | stew | seed seek seat sake
term item fell | lift | term | mere tire trim firm
wall onto boom | loom | wall | ball tall want wool
item diet term | tree | item | diet meet term tied
pile been cell | bill | pile | pill pine pipe line
moat mood swam | toss | moat | most mast toad mood
reef flew hear | fear | reef | reel feel leaf real
gang sage sell | lean | gang | sang gale lane sage
tent rent foot | fret | tent | rent tone feet trot
east read test | date | east | ease rest test dart
were mere wilt | till | were | wire mere term tire
pint gnaw wait | wing | pint | tint want wing pain
star mist that | mash | star | stir hair that mast
monk look goal | moan | monk | moan moon gong long
pass stag gear | tape | pass | past gasp ease east
hoot room road | moat | hoot | hood root moat trot
wail call wait | tilt | wail | tail wait wall will
gift side sift | fist | gift | sift fist diet edit
lair mild firm | fill | lair | fair laid rail fail
main pint spin | mast | main | pain mast spin mint
silk solo hiss | loss | silk | sill hill solo soil
dear area deer | rear | dear | deer rear read dare
limp peep mime | peel | limp | lime mime mile mill
bolt bill lion | till | bolt | boot blot boil toll
fail bill tall | lift | fail | fall tail fill ball
else lick kick | sell | else | less like sell cell
week milk mile | like | week | leek meek well milk
peat near wrap | pear | peat | neat pear part reap
wind mint wait | tint | wind | mind wand mint tint
roll good dark | door | roll | doll goal gold road
pike sill keep | pill | pike | like pile pipe pill
lead feel flea | leaf | lead | leaf deal deed feed
goat tool toad | goal | goat | goal toad glad gold
poor trio cork | crop | poor | pork port prop rook
skim fine tint | knee | skim | skin seem stem sink
risk rail wall | lair | risk | silk rail sill walk
tore fret free | tree | tore | fort tree root trot
poet foot felt | tell | poet | plot pole feet foot
show than past | hoot | show | shop snow soon soot
slab sled bead | else | slab | seal sled sale bead
tack took toss | soak | tack | sack task sock took
rice belt tile | reel | rice | tire bite tile reel
mild loom soon | moss | mild | mill mind miss mood
nail main till | tint | nail | mail tail main tall
robe poem here | peer | robe | rope bore more pore
oath want town | thaw | oath | onto want hoot than
flee sill sell | fill | flee | feel file else fell
will hold girl | grid | will | wild hill girl wool
cart roof raft | root | cart | coat fact raft fort
call lean gale | cage | call | cell cage cane gale
once cell lent | tell | once | cone onto lone none
grim mice free | fire | grim | firm free fire mere
warn rain high | ring | warn | rain gain rang gang
deal bend page | plan | deal | lead bead lean leap
trap back tick | tack | trap | trip crab part tack
been once soon | nose | been | seen bone boss noon
less lick else | kick | less | leek else sell cell
hero pore hope | poor | hero | here hope pore hoop
damp snip paid | snap | damp | maid paid main pain
folk flag frog | foal | folk | fork foal fool golf
loss pram soap | palm | loss | moss loom loop also
king onto knit | took | king | gong tint knit knot
fast soak moor | most | fast | mast raft task farm
sail fish laid | sill | sail | fail hail said laid
boat trap plot | tall | boat | boar bolt boot blot
dose good bone | seed | dose | done nose bone boss
test stop sock | keep | test | pest cost kept post
boss hill loss | soil | boss | loss boil hiss soil
weak fake base | beak | weak | beak week seek wake
boot bath hoof | both | boot | boat foot hoot both
maid sill pail | pass | maid | laid mail paid said
with wait raid | that | with | wait what dirt thaw
sled idle bike | like | sled | seed slid deed seek
near hare sell | here | near | hear rear lean real
brow trim worm | root | brow | boom boot brim trot
golf gone come | loom | golf | gone gong mole fool
sack loss sock | coal | sack | lack sock soak lock
neat peat pear | pane | neat | near peat rent tear
fair bark arch | back | fair | hair bark rack back
dock deck noon | deed | dock | deck cook done neck
lion loop horn | roll | lion | iron loop noon hill
brim mill room | loom | brim | boil boom bill room
moor tend tree | mood | moor | door mood moon more
worn cone crew | were | worn | corn wore wren core
link tend dine | like | link | line kind like dine
care rake rare | rack | care | cake rare acre race
game lace reel | rear | game | came gale cage male
melt flee mime | till | melt | felt meet left mile
rail call mark | kick | rail | mail lair call rack
take melt tear | tale | take | lake make rake tale
bird trip root | trot | bird | dirt prod trod boot
chin hint took | itch | chin | coin thin inch knit
what boat oath | thaw | what | that thaw boat hoot
milk hill ball | mill | milk | mill bill hill limb
[medium]
home hoof heel | fell | fell | feel fool heel flee
belt bell pint | peel | peel | peep bell pill tell
role poem pool | room | room | loom moor poem poor
pail hall flap | flip | flip | flap fail fill pail
deed rode hood | hero | hero | herd here deer hood
peep step hire | pest | pest | rest test peep peer
both host bolt | soot | soot | slot boot hoot host
card dirt stir | said | said | raid acid card stir
wasp hail wall | pass | pass | wasp pail wash hiss
reap case pace | scar | scar | pear rear acre reap
came late glee | tell | tell | cell tall melt tale
past scan noon | stop | stop | spot soap soot snap
moss mess most | meet | meet | mess most seem test
hike wind then | nine | nine | dine hide hike hint
pond mood poor | door | door | moor poor drop mood
hill rack lair | hail | hail | hair hall rail hill
twin mine mint | time | time | mime mine nine tint
halt rash host | lost | lost | host last loss soot
tear deer farm | date | date | dare fate mate rate
hoop land doll | hall | hall | hand hold doll land
mile miss meet | tile | tile | mile till tilt time
deep tied dine | edit | edit | diet dent pint tent
felt oboe wolf | feet | feet | felt feel left beef
wool wall hood | wood | wood | hood wool hold load
trot skip trio | rook | rook | root took pork poor
moon hook iron | noon | noon | moon horn iron hook
fair grip cart | trap | trap | trip grip grit part
tail flat fill | tilt | tilt | till lift fill tall
hold harm roll | load | load | lord road hold hood
pill keep high | hike | hike | like pike high hill
race earn leap | real | real | reap rear reel lean
host dash chat | that | that | chat coat toad cast
slab miss sill | slim | slim | slam sail slab mail
mood host hiss | miss | miss | mist hiss moss dish
good golf loss | sold | sold | fold gold solo doll
sell last draw | were | were | wear dare rare wade
harp sigh pass | hair | hair | pair harp rash grip
span bell base | ball | ball | bell base pale sale
cool clam coat | coal | coal | coat cool call clam
bill lamp mill | limp | limp | lamp limb lamb mill
grit that gang | ring | ring | rang gang hint tint
beam fake flea | beak | beak | beam leak bake beef
leak rank leek | knee | knee | keen lake lane leek
name peat meat | peep | peep | peat meet pane mean
trot term toss | rest | rest | test rose meet mess
hear palm plea | mere | mere | mare here hare male
glow loan noon | wall | wall | wool lawn goal gang
peep rope loop | roll | roll | role pole pool reel
nice mill mere | mice | mice | mile mime mine nice
reap read cape | rear | rear | dear pear read reap
mice tire rein | item | item | meet term trim time
like tile idle | kite | kite | kilt like tide tile
kick fill fool | look | look | lock cook folk cool
hero sort core | hose | hose | host rose sore core
fake make same | seam | seam | seem same seek mess
stir mist harm | rash | rash | mash mast hair harm
corn poor swap | wrap | wrap | swap wasp crop prop
sink rail rink | risk | risk | rink silk sink link
mere mime fell | mill | mill | mile fill film file
boil boot hiss | bolt | bolt | boot blot boil both
nail pass miss | pill | pill | mill sill pail palm
drip trip fret | pipe | pipe | ripe pier fire ride
task dial skid | last | last | list salt task laid
cane seen knew | sank | sank | sack sake cane seek
show sofa soap | wash | wash | wasp pass show swap
disc else wide | well | well | cell sell will weed
peer reap kerb | keep | keep | peep kerb peer reap
lion bond foot | told | told | bold fold toll bolt
tile diet bite | tide | tide | tile tied bite diet
soda work draw | dark | dark | ward work draw door
bent cell nine | lent | lent | bent tent belt line
nest want area | earn | earn | warn rare ease east
trim cart warn | wait | wait | want cart main rain
feel deed hole | flee | flee | fled feel feed fell
help chef cope | cool | cool | fool pool cell chop
hike sell lick | sill | sill | silk hill sell cell
acid maid mild | mail | mail | maid laid mill call
hoot wool will | toll | toll | tool till howl tilt
flip fall pair | rail | rail | fail pail lair fair
bold blot path | plot | plot | blot plod pool boot
roll pork toll | root | root | rook port trot plot
fair mash hair | harm | harm | farm hair firm mash
seek roof door | reef | reef | reed deer feed roof
pest trot root | poor | poor | pore port prop peer
here seed dear | deed | deed | deer reed seed dear
rest hose trot | toss | toss | host hose rose test
roof flag rook | golf | golf | folk goal loaf roll
lose deed mend | seed | seed | send sled deed need
wall swam loss | wool | wool | loom wall slow loss
mate tree pear | meat | meat | meet peat team tear
neat dart reel | deal | deal | dear real lead lean
told hoot talk | doll | doll | toll hold told tool
mane wear seam | mean | mean | near seam mane mere
moss mess sped | dome | dome | dose some pose mood
food open nose | feed | feed | deed need seed deep
part care meat | camp | camp | came ramp cape care
mood word roam | moor | moor | door mood room roar
lime mill item | mile | mile | mill mime tile lime
gang limb nail | lamb | lamb | limb ball mail bang
band wing twin | gain | gain | gang dawn twin wait
seen soon tent | nose | nose | none note nest tone
gold solo glee | else | else | lose dose glee edge
edge seen head | shed | shed | seed send deed need
ball lair swam | swim | swim | slim swam brim sail
mime slim well | will | will | mill sill well mile
sing seen best | nest | nest | best test sent bent
then news stem | seem | seem | stem seen meet sent
silk cook hill | loss | loss | lock look hiss soil
roll book limb | brim | brim | boil boom bill room
nest tree send | reed | reed | deed need seed deer
seen pose crop | none | none | cone nose cope core
stem rent most | trot | trot | root soot tree sort
nine wire fine | fire | fire | fine wire fern free
hood free foot | roof | roof | hoof root door food
drop tree trod | tore | tore | pore port rode rope
nine test sing | tint | tint | tent nine sent sing
farm oath halt | raft | raft | halt loft root farm
need tent dome | dent | dent | tent tend done mend
shin lair hair | hill | hill | hall sill hail hiss
hiss scar raid | rich | rich | arch dish rash cash
came sell meal | same | same | came sale case ease
heel pole fell | hope | hope | hole hoop pole hoof
mile tilt mill | mime | mime | lime mile time mill
wait rink swan | stir | stir | star skin knit rain
corn into lion | trio | trio | trot into iron torn
tear grew meat | warm | warm | mare rare term wage
keep feel pole | pool | pool | fool loop pole look
west neat date | went | went | dent sent tent want
case herb rear | bare | bare | base care hare rare
toll sill lion | onto | onto | into solo lion lost
[hard]
hire hike reed | here | ride | hide hire hike reed
wasp peer pale | else | peel | peep peer reel plea
cool mood well | mole | deed | weed dome cell cold
tilt raid trim | lair | laid | lair maid raid mail
gram leaf meal | area | gear | fear rear gram real
horn trot hint | root | torn | horn noon thin iron
will prod word | roll | loop | pool drop lord poor
wake rest seat | tree | area | tree trek rake rare
fort trim from | trio | form | firm fort from room
flip gnaw pail | fill | nail | fail pail wail gain
belt kilt cell | tilt | bill | bell till belt bike
seed monk mend | mess | moon | mood noon soon monk
port cork rope | kept | trot | root crop prop took
back book clap | pool | call | ball coal cool clap
harp skip rail | pair | ship | skip slip sail hail
rich mice brim | rice | hire | here herb rice mere
edge tied weed | deed | diet | tied deed edit tide
idle deck kerb | bell | reed | deed reel deer leek
port tree were | peep | root | port trot poet poor
deed peak mate | team | damp | date deep tame made
dock itch hood | hoot | took | cook hook dock hoot
left golf foot | feet | tool | toll fool foot tell
hoot heel echo | hole | toll | tool tell cool hole
mind took iron | torn | mood | moon moor door mind
last sled less | ease | deal | seal lead deed seat
bell time deer | tree | mild | mile mill bill bird
frog sore host | rest | test | rest feet host toss
weed fade feat | feet | wade | fade date fate weed
bran scan boss | noon | soon | noon born corn scan
kick wink wall | call | claw | call lack lawn wail
sole seek toss | tool | lose | loss lost sole else
raid trim gram | grim | grit | grid grim trim gram
tall each heap | tell | peat | heat heap leap chat
chin sink skim | shin | kick | sink inch hiss miss
want sank wink | tint | swan | skin twin sank sink
foot fern feet | none | tone | none tore note tent
stew snow bent | town | sent | bent tent went nest
till plot boom | pill | boil | bill bolt boom boot
bead deed feet | beef | feat | beat feet bead fate
dart spot soda | prop | road | roar toad soar root
deed idle tilt | tied | tide | tile tied diet till
soon poem noon | none | peep | poem seem seen open
kick mark skim | sack | risk | kick mask miss rack
mail mild hair | maid | hail | hair hall mail rail
hook hold knit | toll | link | kind lion hint look
hall sail wash | hiss | wail | hail sail wall will
pass oath path | soap | hoot | host hoop soot post
chap poor calf | fall | pool | cool fool poor loop
diet fire deed | tree | free | fret tree fire feed
wash bill sill | hall | wish | wash hiss will hill
will tall wall | wilt | tail | tall wail till wait
slow moat most | toll | slot | slow soot salt lost
onto tell poet | toll | note | none tone lone noon
roll grow well | glow | wool | roll well wore glow
blew wore been | oboe | none | bone lone bore noon
task soft book | sofa | foot | boot soot soft boat
tick last tilt | kick | task | tack talk cast last
test boss feet | foot | soft | soot foot boot toss
meek took desk | dose | dome | dose some mood deed
sang stew neat | west | gate | sage wage ease gang
cane tank cart | rare | acre | care rare race area
rake scan keen | sack | cane | cake care case race
pack claw pool | wall | cool | coal cook pool wool
town roam want | moor | roar | roam moan moat moor
tail twig want | wing | wilt | tilt will till wait
peep itch nine | pint | tent | tint hint pint then
slip pond loop | sold | plod | pond pool slid loop
tall bowl wool | boot | boat | bolt boot blot bowl
that hook walk | look | howl | wool hall hawk hook
bind main mild | mind | band | bald bind land ball
roof golf fell | reef | fool | feel fell frog roll
roar roll cold | cool | load | lord road coal cold
moor mole mere | reel | role | mole roll more room
mate came care | area | team | tear term meat rear
paid find hard | hair | fair | hair pair raid rain
tile free lime | tell | trim | term tree firm item
walk rack hill | rich | arch | rich rack lack hair
laid fill pail | pill | flap | flip fail fall dial
seat cast chap | step | each | cash pace ease east
lawn noon toll | tool | onto | town loan noon toll
week less solo | slow | loss | lose less look sole
tool tank halt | tall | noon | loan hook hoot look
loom monk swan | solo | moan | loan moon monk moss
rind acid thin | dirt | that | chat than thin tint
pick stop skid | cost | soot | spot cost post stop
date were tree | draw | weed | deed reed deer read
once tree root | cone | rent | tent root tone cone
lick tilt rail | tack | kilt | tilt till kick lick
ache reef scar | rare | chef | reef care case cash
less seek will | well | like | wise leek silk else
mist site mend | meet | item | stem seem diet meet
sell dish mile | mime | seed | shed sled deed seem
than case lace | tent | tale | sale tall late halt
coin howl wool | hill | chin | coin coil inch lion
tear trap fare | part | rear | fear pear reap tear
rich rock hoof | rook | cork | cook fork rock rook
fold poem pole | feed | deep | deed peep feed peel
tool boil fill | fool | till | tilt bill fill toll
lion flip hill | foil | pill | fill hill pool foil
high here grip | peep | pier | peer pipe peep ripe
bath bead each | chat | beat | bead heat chat head
pork room pool | loom | roll | pool rook room look
leaf sell mess | meal | slam | seam seal seem meal
seem skim item | stem | miss | mist mess mime site
rear tear card | reed | dare | care dart date rare
tack weed feat | wake | face | fact fade fake fate
soft door roof | toss | sort | fort soft soot root
prop road arch | card | crop | chop drop prop prod
mill loss lost | list | mist | list miss most lost
loss lost lone | slot | else | lose nose less sole
goat mood fast | toss | mast | fast most moat moss
hook wool well | woke | heel | howl leek well hole
foot dirt wood | word | door | food roof root wood
cake mask cash | mash | ache | cake came case each
reel made same | rare | read | lead real rear reed
mile flew wife | film | mill | mile fill will film
case chew mash | cash | same | came case ease seam
roll hiss rook | look | hook | look rook hill hiss
tree knew rent | newt | knee | knew keen tree trek
know goat noon | want | tank | want gang took town
lick lack scar | sail | sack | lack rack kick lick
loss fall mood | also | foam | foal loaf fold food
went peel wire | pier | tint | pint tent tilt lent
drag seal lead | dare | gale | sale glee rage sage
slim loss soil | miss | sill | mill soil solo slim
till door bold | boil | trod | trot told trio tool
nail rain ring | rail | lair | rail nail rain gain
sent tent fret | feet | tree | free fret feet reef
step skip kite | keep | pest | test kept peep keep
beef stew bent | feet | went | bent sent tent west
"""#),
("puzzles/word-codes.txt", #"""
[easy]
idle | hour | four pour sour tour
grab | silk | milk sill sink sulk
each | vine | dine fine line mine
hide | beef | been reef bead beak
prop | burn | barn born turn bran
have | lock | dock lack lick look
peer | dock | deck duck lock rock
tuck | lord | cord load loud word
chin | roll | role doll toll boil
trot | cove | cave code come cone
crew | firm | farm film fire form
goal | crow | brow crew crop grow
gulp | wise | rise wide wife wipe
sort | deer | dear deed deep peer
body | sink | link pink rink sank
dine | mean | bean lean meal meat
load | safe | sage sake sale same
know | wide | hide ride side tide
true | warm | farm harm ward warn
mesh | give | dive five gave hive
damp | scan | scar span swan snap
thud | foil | boil coil fail foal
name | went | bent dent lent rent
free | glad | flag goal gold lead
role | tent | bent dent lent rent
dune | seek | leek meek seed seem
wolf | dust | duet dusk gust just
team | mine | dine fine line mane
tend | join | coin boil born chin
raft | buzz | bulb bull bump bunk
trek | sale | gale male pale safe
hurt | slip | clip flip ship skip
plum | mild | mile milk mill mind
slit | fuss | fuse bush busy dusk
what | bore | bare bone born core
keep | noon | moon noun soon born
case | trip | drip grip trap trim
shin | love | cove dove live lone
yolk | stir | star slit suit fair
city | grub | grab club crab drum
care | undo | judo into onto unit
held | pike | bike hike like pile
ring | shed | seed sled sped send
from | reel | real feel heel peel
your | fish | dish fist wish hiss
knew | oval | coal foal goal deal
rain | moss | most boss loss mess
feat | baby | back bake bald ball
high | walk | talk wall hawk lack
rock | sift | gift lift soft fist
lady | nose | dose hose lose none
idea | boot | blot boat bolt book
sped | loop | hoop look loom pool
pump | slab | slam seal clam clap
lime | down | dawn gown town done
yoga | brow | blow brew crow grow
only | coat | boat chat coal cost
boar | glum | glue plum plug slug
vein | many | mane main navy baby
fuse | heal | deal head heap hear
newt | cake | bake cage came cane
fear | soup | soap sour pour shop
loft | fame | came face fade fake
pure | edit | exit diet east edge
ruby | coil | boil coal coin cool
tuft | gain | grin main pain rain
will | home | come dome hole hope
hawk | wish | dish fish wash wise
food | reap | heap leap read real
they | dome | come done dose dove
melt | glee | glue flee gale blew
plea | cast | cart case cash cost
draw | peel | feel heel peep peer
judo | toll | told tool doll roll
menu | look | lock book cook hook
harp | sold | bold cold fold gold
envy | long | gong lone lung song
lent | grow | brow crow glow grew
noun | mist | fist list mast mint
bunk | hope | cope hole home hose
cuff | were | wire wore here mere
pole | into | onto inch undo iron
tuba | cook | cork book cool hook
loaf | bark | back bank bare barn
tail | hush | bush push rush such
lick | chef | chew beef calf chap
chew | kite | bite site bike hike
lion | soda | sofa soak soap soar
help | aunt | hunt tuna tune want
soar | taxi | tail tack take tale
loss | flag | flap flat flaw flea
best | fund | find fond dune aunt
hook | sent | bent dent lent rent
told | like | bike hike lake life
trod | mate | date fate gate late
flaw | bold | bald bolt bond cold
slow | main | gain maid mail pain
grip | haul | hail hall half halt
navy | flea | fled flee flew plea
dark | room | roam boom loom roof
nice | four | hour pour sour tour
view | hoof | hood hook hoop hoot
limp | vast | cast east fast last
iron | next | neat nest newt text
tank | span | scan spin spun swan
dove | lack | back lace lick lock
grid | tour | four hour pour sour
flat | cash | case cast dash mash
lamb | just | dust gust must rust
deep | cost | cast coat cosy host
drum | mood | food good hood moon
rein | sole | hole mole pole role
need | calm | calf call palm clam
self | dose | dome done dove doze
salt | roof | hoof rook room root
made | sill | silk bill fill hill
show | pass | past gasp wasp base
bulb | mess | mesh less miss moss
bean | come | came code comb cone
tiny | blur | blue club bear blew
doze | flew | blew flaw flea fled
dent | mime | lime mice mile mine
pull | stop | shop step spot slot
club | gale | game gate gave gaze
solo | diet | dirt duet tied dent
rook | even | oven ever been earn
vain | foam | foal form roam farm
gaze | much | such arch bush duck
dull | rind | bind find kind mind
gnaw | else | ease lose also base
[medium]
pear | tail | fail hail mail nail
fuse | bran | bean barn bear boar
tuba | mill | mild mile milk bill
heat | spin | shin skin span spun
lawn | pool | cool fool poor tool
gong | lead | bead head leaf leak
rung | main | gain maid mail pain
tyre | west | best nest pest rest
left | dine | dice dive done dune
lent | wool | cool fool pool tool
mine | plot | blot plod slot poet
text | wolf | golf fold folk loaf
hook | shed | seed sled sped send
luck | acid | laid maid paid raid
tidy | when | then wren chew been
blew | will | wild wilt bill fill
lady | pill | pile bill fill hill
moor | this | thin shin ship chin
land | pier | peer pair pear pike
over | lack | back lace lick lock
page | aunt | hunt tuna tune want
ever | slim | skim slam slid slip
keen | bind | band bend bird bond
rode | vent | bent dent lent rent
meek | cone | bone cane code come
cave | beak | bead beam bean bear
disc | what | chat that thaw heat
plan | milk | mild mile mill silk
near | date | dare fate gate late
wove | rich | rice arch inch itch
name | coil | boil coal coin cool
sing | curl | cure bull burn call
snow | host | cost hoot hose lost
link | blur | blue club bear blew
tire | dull | bull doll full gull
were | lung | long rung sung aunt
king | wage | cage page rage sage
bull | flee | flea fled flew free
word | fuel | feel full fell flea
item | tone | bone cone done gone
gain | slot | blot plot slit slow
golf | cute | cube cure clue tube
frog | here | hare herb herd hero
flip | very | verb rely fern herb
deck | clay | clam clap claw play
seen | harm | farm hard hare harp
skim | grow | brow crow glow grew
loom | seek | leek meek seed seem
fold | duet | diet dust dent duke
case | twin | thin twig town chin
peck | exit | edit east exam grit
kept | size | side site rise wise
spun | lake | bake cake fake lace
with | chip | chap chin chop clip
knit | flew | blew flaw flea fled
burn | rash | cash dash mash rush
shop | cure | care core cube curl
glum | arch | each rich area inch
brow | tall | tail tale talk ball
cork | ball | bald bell bill bull
ward | heel | heal feel peel reel
week | find | bind fine fond fund
gulf | loop | hoop look loom pool
kind | cape | cage cake came cane
mail | role | hole mole pole robe
plod | ease | base case east easy
gift | tour | four hour pour sour
tied | warn | barn earn ward warm
poke | gasp | wasp pass past base
told | grip | drip grid grim grin
jazz | seam | beam seal seat seem
into | wild | mild will wilt wind
fill | dark | bark dare dart mark
beat | food | fold fond fool foot
best | call | calf calm ball cell
path | tuck | duck luck tack tick
city | dose | dome done dove doze
bake | seal | deal heal meal real
trip | much | such arch bush duck
wash | boil | bowl coil foil soil
gust | pick | kick lick pack peck
menu | trod | prod trot drop toad
said | loss | lose lost boss less
room | neat | beat feat heat meat
deep | soar | boar roar scar soak
grim | foal | coal foam foil fool
rice | goat | boat coat goal moat
plum | reef | beef reed reel chef
wise | step | stem stew stop sped
girl | loud | load lord bold cold
dock | rely | real reel role rule
news | cart | card care cast dart
rein | clam | clap claw clay slam
noun | star | scar soar stag stay
some | buzz | bulb bull bump bunk
dent | film | file fill firm mild
task | ship | chip shin shop skip
idea | come | came code comb cone
wait | glee | glue flee gale blew
fact | chin | chip coin shin thin
quit | poor | pour door moor pool
lock | halt | half hall salt hail
flaw | able | gale male pale sale
sigh | fell | feel felt bell cell
tear | hood | hold food good hoof
coal | east | cast ease easy fast
plug | soap | snap soak soar soup
leap | rule | mule role rude cure
give | lost | cost host last list
real | sage | cage page rage safe
horn | vest | best nest pest rest
poet | bite | bike kite site tide
next | core | bore care code come
fish | thud | shut loud shed tend
navy | song | gong long sang sing
puff | many | mane main navy baby
swim | late | date fate gate lace
chop | drum | brim drag draw drew
goal | melt | belt felt meat meet
sack | wore | bore core more pore
crop | rise | rice ride ripe risk
mist | joke | poke woke bake bike
drag | hawk | walk back bank bark
save | chef | chew beef calf chap
cane | grid | grim grin grip grit
sour | tick | kick lick pick tack
chew | nice | dice mice nine rice
once | echo | ache each hero acre
feel | part | cart dart park past
good | bush | busy hush push rush
[hard]
pulse | trick | brick thick track truck
linen | front | frost froth frown drone
greet | cycle | cable uncle close clove
cargo | spade | shade space spare shape
sneak | purse | nurse pulse pause burst
giant | punch | bunch lunch pinch pouch
piano | earth | birth early faith harsh
quilt | width | witch birth worth ditch
lemon | disco | ditch since video birch
crack | hover | cover diver fever honey
ferry | steer | sheer steel steep stern
drawn | cheek | check cheer chalk cheap
honey | watch | batch catch hatch latch
basic | trial | trail twirl drill frill
mound | tribe | bride tried write arise
teeth | canoe | dance cable canal carol
glade | frown | brown crown flown grown
glove | cream | creak dream clear bread
shoot | uncle | angle ankle cycle unite
paint | moose | mouse goose loose chose
fairy | tenth | teeth bench depth heath
doubt | bride | pride brief drive tribe
scrap | crawl | crack craft cramp crane
study | worth | north torch worst birth
heart | world | would could mould worry
fancy | spire | spare spice spike spine
lever | since | niece rinse slice spice
stick | prowl | growl brown crawl crowd
canal | whole | whale while whose chore
otter | apple | ample maple angle ankle
sting | irate | crate grate trace trade
carol | stout | scout shout snout spout
blink | timer | tiger miner tired diner
thumb | ranch | march reach batch bench
month | known | blown brown clown crown
litre | flint | faint fling glint blind
miner | loose | goose moose close chose
daisy | treat | great tread bleat bread
scent | brick | brink brisk trick black
happy | sleep | sheep sleek sleet steep
blend | champ | chimp clamp cramp charm
woven | snout | scout shout snort spout
swirl | grunt | grant trunk blunt count
acorn | tread | bread treat trend dream
avoid | whirl | swirl twirl while chill
grape | lower | power tower towel vowel
spray | agent | alert arena event scent
court | graze | grace grade grape grate
troop | award | aware beard board guard
wheat | scowl | scold growl prowl scone
swept | quack | quick black crack shack
sharp | limit | light timid visit litre
ahead | might | eight light night right
which | plate | place plane slate paste
cabin | twine | twice whine shine spine
river | amuse | cause mouse pause amaze
laser | rhyme | chime shame theme chore
after | merry | berry ferry merit metre
mayor | diary | dairy weary daily daisy
snake | north | worth month torch birth
force | usual | equal squad steal canal
pound | never | fever lever cover diver
metre | grown | brown crown frown groan
field | patch | batch catch hatch latch
touch | glass | class grass blast clash
visit | sound | bound found hound mound
phone | reply | relay jelly ready early
grasp | shear | sheer smear spear ahead
perch | gravy | brave grace grade grain
ditch | raven | eaten given ripen risen
truth | ideal | steal medal pedal plead
hotel | grain | brain drain train again
sleet | drove | drive drone grove prove
where | gloom | bloom groom gleam globe
aloud | frame | flame blame brace brake
scarf | petal | metal pedal pearl medal
angel | lodge | dodge ledge badge forge
shell | cross | chose close crash crest
beard | solve | shove stove serve shave
pouch | drone | drove alone broke crane
eagle | dress | press crest dream fresh
scout | pause | cause amuse paste pulse
loyal | spent | scent spend slept spine
spoke | robin | cabin robot brain orbit
vowel | image | amaze irate stage ample
koala | cloth | sloth broth clash cloak
chalk | attic | actor basic magic stain
bland | cover | hover cheer comet diver
swing | teach | beach peach reach fetch
smell | carry | curry cargo carol carve
began | comet | camel coast comic count
swoop | tired | tried tiger timer three
knelt | marsh | harsh march earth match
fudge | habit | cabin orbit basic basin
kneel | blaze | blade blame amaze black
thing | grade | glade grace grape grate
count | twirl | swirl trial whirl third
write | tower | lower power towel cover
coast | truck | track trick trunk stuck
tooth | quest | guest quiet burst chest
noise | paper | baker eager laser later
grind | today | total delay forty loyal
guide | spoon | apron scoop shown spoil
frost | depth | heath teeth tenth dealt
shout | fetch | teach batch beach bench
spend | harsh | marsh earth horse march
faint | stool | stood stoop stole scowl
swift | floor | flour flood flair float
tramp | stole | stale stone store stove
trend | maker | baker eager laser later
maple | enter | entry after alter anger
sword | blast | beast boast bleat least
float | timid | limit timer tired third
heavy | green | greed greet given grain
flick | human | woman began clean groan
curry | broom | bloom brook groom broad
share | water | later wafer after alter
match | drama | cramp draft drain drake
crash | table | cable fable eagle ladle
stood | guess | guest quest bless chess
blunt | onion | alien apron bacon enjoy
party | aside | arise slide alike alive
forty | block | black clock flock cloak
aware | bacon | basin wagon cabin canoe
shift | allow | arrow below elbow alone
squad | zebra | beard berry extra heard
outer | haste | paste taste waste pasta
hinge | among | along alone wrong acorn
stoop | third | shirt tried child chirp
enjoy | tried | cried dried fried tired
"""#),
("puzzles/word-pairs.txt", #"""
[easy]
turnip turn mother moth monkey monk | 1234 | moon meek none noon
bore ore gown own tour our | 234 | out rot too fur
snap nap shop hop shut hut | 234 | but cut hat hit
closet lose orange rang street tree | 2345 | test rest trek true
grown row speak pea money one | 234 | eye men ore owe
breed reed pluck luck grind rind | 2345 | ring grid grin bind
bland land plead lead crust rust | 2345 | dust gust just must
paint pain weary wear liner line | 1234 | nine rein reel dine
shade had spade pad tribe rib | 234 | bib bit tie bee
glide lid crown row route out | 234 | our rot ore toe
branch bran leader lead planet plan | 1234 | lean plea peat leap
swing wing grate rate plate late | 2345 | tale pale tape leap
street tree orange rang tablet able | 2345 | tale ball bell belt
seen see seat sea menu men | 123 | mum den hen man
parent rent breach each stride ride | 3456 | rise side tide tire
golden gold leader lead poster post | 1234 | pest poet port pose
ridge rid haste has human hum | 123 | ham mum man gum
fine fin cape cap cube cub | 123 | bee cab cup cut
blown own irate ate image age | 345 | egg aim gem ace
crown own blink ink slate ate | 345 | all eat see tea
grip rip till ill dark ark | 234 | add dad arc are
black lack glove love acorn corn | 2345 | noon roar born coin
ticket tick player play flower flow | 1234 | flew fool flee wool
force for begin beg pupil pup | 123 | pip lip ill cup
space ace snout out grand and | 345 | add dad ran rag
stage tag sloth lot glide lid | 234 | did led lie dig
camel came fairy fair theme them | 1234 | meet then they item
shown how thump hum crane ran | 234 | can car ear arc
closet lose planet lane stripe trip | 2345 | tree stir tire step
still ill scrub rub shelf elf | 345 | eel fee see she
beach each fable able hover over | 2345 | ever hero here oven
allow low stair air spare are | 345 | ape ear see pea
risen rise swamp swam heard hear | 1234 | dear head rear herd
crate ate glare are strip rip | 345 | pip sip tip pit
fleet flee ripen ripe event even | 1234 | vent tent oven ever
other her habit bit cloak oak | 345 | all oar oat yak
apart art wheel eel clear ear | 345 | car are eel ace
meter met there the lower low | 123 | row owl owe eel
spray ray strip rip store ore | 345 | toe see rot set
spread read bleach each forest rest | 3456 | test rose feet reef
camel came plant plan unite unit | 1234 | tint tent tune nine
street tree stripe trip orange rang | 2345 | gang rage gong rare
heath heat plant plan joint join | 1234 | noon into onto tint
twin win hand and snow now | 234 | sow won son own
then the earn ear sunk sun | 123 | bun fun run son
island land starch arch clever ever | 3456 | reel cell over even
acorn corn pitch itch stall tall | 2345 | salt last tail tale
wedge edge strip trip amaze maze | 2345 | gaze haze made make
mask ask then hen farm arm | 234 | ram far aim arc
shelf she waste was diner din | 123 | den did inn rid
curly curl drawn draw easel ease | 1234 | else sale less seal
cash ash chip hip scan can | 234 | ban cab cap car
date ate fill ill spin pin | 234 | pip nip inn sip
funny fun early ear whole who | 123 | how low owe owl
learn ear eaten ate crown row | 234 | cow now won own
song son ramp ram tape tap | 123 | pat eat tea ape
wagon wag sheer she skill ski | 123 | ill sky sip sir
lady lad pint pin pear pea | 123 | ape are ear rap
pride rid twine win spent pen | 234 | pet ten net see
lower owe crowd row dairy air | 234 | aid rid add did
hear ear bare are fled led | 234 | fed eel fee elf
sight sigh flown flow fleet flee | 1234 | feel feet fell felt
lever eve cramp ram party art | 234 | rat pat try tar
planet lane tablet able closet lose | 2345 | loss lost sole else
canoe can waste was tower tow | 123 | row toe too two
clove love stone tone hedge edge | 2345 | deed cage edit huge
cease ease witch itch awake wake | 2345 | weak week bake cake
please ease parent rent island land | 3456 | laid sand said nail
golden gold master mast castle cast | 1234 | case east last salt
piece pie sheet she ridge rid | 123 | did red dig egg
rage rag sung sun care car | 123 | ear arc ace are
cabin bin stone one pilot lot | 345 | lit pot too top
strain rain starch arch spread read | 3456 | reap rear reed dear
stripe ripe starch arch string ring | 3456 | sing tint sign grin
phone one stray ray slant ant | 345 | sat all tan act
crate ate drone one float oat | 345 | lot off too all
scarf scar lucky luck shiny shin | 1234 | hiss chin ship skin
tooth too canoe can pitch pit | 123 | hit pip tip hip
herb her wage wag duet due | 123 | dug bud den dew
plank plan event even thing thin | 1234 | tint hint high chin
stand tan lower owe steal tea | 234 | sea let set ate
jumper jump mother moth turnip turn | 1234 | ruin purr tint trip
glide lid grand ran prune run | 234 | pen pup bun fun
shape ape snore ore upset set | 345 | pet see put use
amaze maze grain rain clove love | 2345 | cove cool cell dove
planet plan player play golden gold | 1234 | good doll gone gong
spade pad other the stage tag | 234 | sag eat gas sat
petal pet youth you every eve | 123 | eye ewe ace age
bloom loom cloud loud pluck luck | 2345 | pull duck lack lick
hope hop site sit kite kit | 123 | tie bit fit hit
stone tone alike like crush rush | 2345 | hush such bush push
funny fun ranch ran inner inn | 123 | ink bin din fin
heath heat event even slime slim | 1234 | seem sill else sell
them the huge hug site sit | 123 | set tie its see
leader lead player play handle hand | 1234 | land head hall held
golden gold poster post player play | 1234 | pray plea pear prey
lair air limp imp when hen | 234 | new ewe den hem
beach each there here breed reed | 2345 | deed deer read feed
shine shin sight sigh diver dive | 1234 | ride deed deer ever
alien lie lower owe chimp him | 234 | hip pip imp aim
arise rise woven oven feast east | 2345 | ease fast test seat
flown low photo hot prime rim | 234 | rip pie pip imp
growl grow liver live disco disc | 1234 | dish dice dash desk
rider ride diver dive tenth tent | 1234 | then bent dent lent
with wit wasp was herd her | 123 | red hem hen ear
branch bran hearth hear window wind | 1234 | wood down noon bind
please ease stride ride bleach each | 3456 | lace ache call hall
stride ride pirate rate starch arch | 3456 | cash rash cart chat
flower flow leader lead ticket tick | 1234 | kick kite lick pick
think ink place ace juice ice | 345 | ace lie pie tie
yeast east glove love swept wept | 2345 | west pest weep test
prime rim crowd row stoop too | 234 | top pot pop toe
liner line ready read shown show | 1234 | snow soon noon shoe
listen list ticket tick mother moth | 1234 | moor more home hoot
spike pike blink link whose hose | 2345 | shoe show dose hole
trail rail prank rank broad road | 2345 | roar boar door load
trace ace spice ice frown own | 345 | won now off row
brown own house use grill ill | 345 | all nil oil eel
park ark fled led flip lip | 234 | pip ill dip hip
meant ant drill ill comet met | 345 | cot toe too bet
thorn horn grace race black lack | 2345 | back call ball lace
start star clamp clam dozen doze | 1234 | done zone none deed
spring ring switch itch palace lace | 3456 | pace cape pale call
stride ride breach each strain rain | 3456 | stir star tint gain
please ease stable able stroll roll | 3456 | toll root solo tool
tenth tent shiny shin crowd crow | 1234 | cord door wood word
castle cast market mark listen list | 1234 | tilt lent less line
later late plump plum miner mine | 1234 | mime nine mere rein
parent rent forest rest pirate rate | 3456 | rare tape ripe part
heard hear joint join forty fort | 1234 | foot root roof trot
[medium]
linen lie seven see ledge leg | 124 | led eel egg beg
lather late market mare basket base | 1235 | bake ease best east
thrush hush ramble able splint pint | 2456 | tint list pill tilt
jewel eel faint ant fluid lid | 245 | did ill aid bid
paint pat panel pal shade she | 125 | see sea sad ash
grasp gasp stack sack blind bind | 1345 | bill band bend bird
turnip trip friend find stable sale | 1356 | salt tale able base
silly sly print pit chord cod | 135 | rod odd cog cot
speed sped table tale heard herd | 1245 | hard head here hare
pound pond solar soar could cold | 1245 | cool doll loud dull
eagle age stole toe stern ten | 235 | net set see den
sprain pain island sand thread head | 2456 | hear heat herd read
spoilt soil planet pane driver dive | 1345 | ride deed deer ever
prince rice spider pier friend rind | 2356 | find dine ride fine
spray pay split pit sleet let | 245 | set eel see bet
lather late poster pose father fate | 1235 | fare rate feat free
tired tied could cold metal meal | 1245 | meat melt team male
round rod shape she baker bar | 125 | ear bee are ark
crust cut great get dried did | 135 | rid red aid bid
splint slit closet cost charge care | 1346 | cage hare rare acre
clash cash feast fast grown gown | 1345 | gong worn noon grow
trout trot feast feat shove shoe | 1235 | hose shop show shed
tired tie lodge log waist was | 124 | saw sat its wit
carpet cape basket bake spring spin | 1245 | snip sign grin sing
linen lie tired tie fifty fit | 124 | bit fig fin fir
worse ore meant eat slice lie | 235 | ice see eel ill
stable tale friend rind prince rice | 2356 | nice ripe nine pine
range rage first fist wheat what | 1245 | that thaw heat chat
prince rice stable tale orange rage | 2356 | rare rang earn rear
could cod arise are pilot pit | 125 | lit pip pot tip
charge care course cure change cane | 1346 | cage gang ache each
pocket poet sprain spin marble male | 1256 | mare able ball bare
maple ape chart hat force ore | 235 | fee off for are
planet pane spider side slight sigh | 1345 | high sill hiss hill
pedal pea sheer she penny pen | 124 | eye den hen men
coast cost tired tied robot root | 1245 | boot trot foot hoot
ahead had jewel eel snail nil | 245 | ill all inn nip
fried fed delay day limit lit | 145 | ill bit fit hit
stream seam strong song crease case | 1456 | care ease race rare
braid bid tulip tip flair fir | 145 | air far ill all
coarse case stable sale turnip trip | 1356 | ruin tint turn unit
swept set heavy hay grasp gap | 135 | gas rap sap rag
spring sing strong song strand sand | 1456 | dart star band hand
thread head sprint pint stream team | 2456 | seam tear term meat
strap sap stair sir greet get | 145 | egg bet gem got
pedal pal stray say braid bid | 145 | aid bad bib did
candle cane marble mare spoilt spot | 1236 | slot soot stop plot
finger fine hearth heat market mare | 1235 | make mark mate mere
switch with charge hare closet lost | 2346 | cost lose loss soot
patch path solve sole boast boat | 1235 | boot boss soot toss
wound won judge jug lodge log | 124 | dog leg egg led
salad sad aware are flour fur | 145 | for our off far
fling fig print pit forty fry | 135 | try for toy off
stream team ramble able stride tide | 2456 | ride side tire tied
shade sad shone son plead pea | 134 | pad pal ape eel
slight sigh spoilt soil spider side | 1345 | ride rise pipe ripe
castle case spoilt spot forest fort | 1236 | foot sort fret root
doubt out olive lie drawn ran | 235 | raw dad and add
stair stir cheat chat began bean | 1245 | been bang gang bead
strong song strand sand palace pace | 1456 | lace pale cape plea
great get scalp sap slept set | 135 | let pet see eel
level eel taste ate allow low | 245 | law owl all bow
sprout spot spread sped coarse core | 1246 | care sore acre rose
seven seen cheat chat droop drop | 1245 | prop prod door poor
plait pit carry cry silly sly | 145 | ill fly say shy
palace pace sprain spin pocket poet | 1256 | poke peep cope kept
brown bow faith fit sheer see | 134 | she her sea set
spoilt soil slight sigh planet pane | 1345 | lane pale tape late
robot rot meant met bacon ban | 125 | can cab bad bag
fridge ride charge hare switch with | 2346 | wish itch hiss this
pound pond carve cave coral coal | 1245 | cool call roar roll
rapid raid solar soar house hose | 1245 | hush shoe dose hole
clamp lap spire pie blend led | 235 | bed den eel end
grind grid chart chat stair star | 1235 | stir scar soar stag
forest fret closet cost course cure | 1346 | core sure sore rose
stove toe smart mat sport pot | 235 | pop rot top too
court cut bland bad coast cat | 135 | cot oat sat act
shore shoe chimp chip ridge ride | 1235 | reed edge deer grid
crease case palace pace strong song | 1456 | gong soon soot sort
level eel mould old cargo ago | 245 | arc cog oar rag
taken tan spray spy merit met | 125 | tie rim bet get
sprain pain sprint pint stroll toll | 2456 | tool roll solo toss
grasp gap shown son heart hat | 135 | eat rat art tar
story toy chirp hip sweat wet | 235 | set eat sew tea
pocket poke carpet cape wander wade | 1245 | dare wand ward rare
blunt bun blank ban angel age | 134 | egg all leg eel
tablet tale carpet cape sister site | 1245 | rise tire stir tree
stride side strand sand string sing | 1456 | ring sign tint stir
agree age woven won daily day | 125 | dad lay lad did
stride tide stroll toll thrush hush | 2456 | rush hurt rust shut
stung tug crowd rod greed red | 235 | egg bed fed led
grain grin moist most chief chef | 1245 | chew beef calf chap
niece nice moist most grain grin | 1245 | gain rain gang ring
plate pat sweet see fleet fee | 134 | eel let elf fed
basket base father fate poster pose | 1235 | pore post rose pest
spent sent frill fill trick tick | 1345 | kick lick pick tack
token toe faint fan yeast yes | 124 | yet sea see set
tribe tie board bad plait pat | 135 | pal pit tap lap
chore core sling sing store sore | 1345 | sort tore rose soot
glint lit scout cot stoop top | 235 | pop too pot hop
taken ten bread bad begin bin | 145 | bib big inn bee
fluid lid solar oar cream ram | 245 | arm car ear arc
linen inn snout not stain tan | 235 | tin sat ant inn
stake sake cease case tried tied | 1345 | diet tide tire deed
grasp gasp broom boom split slit | 1345 | slip list sill tilt
sprint pint stroll toll ramble able | 2456 | male ball bare bell
width with solar soar carve cave | 1245 | care race rare acre
sprain span sprout spot mantle mate | 1246 | late male mane tame
cloth cot shone son sneak sea | 134 | see ask pea set
stair star beast beat spend sped | 1235 | seed send deed need
those toe troop top ounce one | 135 | ore owe end own
thrush hush splint pint sprain pain | 2456 | pair rain spin pass
wrist wit chart cat built bit | 135 | bib but lit tub
finger fine carpet care lather late | 1235 | rate tale hare rare
tramp trap solve sole clasp clap | 1235 | call pass chap clam
front rot least eat chirp hip | 235 | pip rip dip hid
clear car pedal pal relay ray | 145 | lay ear are all
waist wait boost boot grind grid | 1235 | grin rind ring grim
steam sea sweep see scone son | 134 | see one sob sow
house hose range rage solar soar | 1245 | roar solo loss roll
apart art curry cry petal pal | 145 | pat lap all pea
salad sad outer our happy hay | 125 | pay yap bay day
route rot forge fog harsh has | 124 | ash gas had ham
greet get plain pin dozen den | 145 | end nod one odd
bacon ban comet cot woven won | 125 | now own vow new
sauce ace fluid lid spout put | 245 | out pot pup pop
swift sift grain gain broth both | 1345 | boot hoot root trot
outer our title tie jolly joy | 125 | boy job jog toy
shown son prime pie exact eat | 135 | cat act tax ate
batch bath spend sped chimp chip | 1235 | chap chin chop clip
[hard]
about tuba manor roam panel leap | 5421 | lean peep lane peel
dozen one spine pen later are | 254 | art ate all ear
since nice large rage elbow blow | 3245 | blew bowl wool bell
known own cream ear owner new | 342 | now row ewe one
ample pale elder deer angle gale | 3145 | glee lane gang lean
alien lean after fear sweet west | 2415 | test stew best nest
stride tire insect nest sprout port | 2436 | post sort poor pour
puppy pup might him paint nap | 421 | nip tap pan pat
tinker tire golden gone hamper hare | 1265 | harm harp here mare
straw sat break bar steep set | 142 | pet see bet get
winter went pocket peck stable slab | 1534 | seal seat sale salt
chief ice acorn oar reach arc | 314 | are ace car ear
flash half tried dirt tooth hoot | 5321 | host boot foot hood
pedal plea fever free flute felt | 1524 | feet fell left feel
lodge gold sleek else loose solo | 4213 | sole sell lose loss
atlas last reach ache metre tree | 3452 | term meet mere trek
master tear leader deer ladder dear | 4526 | deal deer rear read
steel else enter tree video dove | 3514 | dive deed cove dome
fault flat braid bird wafer wear | 1425 | fear rear were reef
broad bar acorn arc taken tea | 142 | ten net tan ate
pirate tire forest sort basket east | 5236 | ease base best task
stern rent opera reap arena near | 4352 | rear earn area rare
market term thread dart slight this | 6531 | hiss slit till tilt
apple pea exact ate shift its | 351 | his sit fit hit
arena ear enter ten peace ape | 312 | ace pea cap age
cloth hot shown now event ten | 534 | net vet eve den
photo top tribe bet model elm | 451 | eel old led odd
metre meet ocean once timer trim | 1523 | term tree item time
stable slab pocket peck winter went | 1534 | rent tent newt tint
spider sped poster poet flower flew | 1254 | flee flow feel free
early rely elder deer ample pale | 3145 | male palm plea lamp
token tone baker bare dozen done | 1254 | doze none zone deed
treat tear speed deep sprig grip | 5342 | drip grid grim grin
metre tree later tear slide idle | 3425 | side else sell sill
place leap photo hoop flake leaf | 2531 | leak leek feel fell
agree rage eager gear crate acre | 3125 | care rare race area
candle lane simple lime pirate tire | 5236 | ripe tree pipe rare
trace care brown worn space cape | 4325 | case pace ease pass
simple slim ladder lead garden gear | 1523 | dear near rear read
skate east cried dice ready yard | 5314 | dare rare read year
marble beam wander draw ramble bear | 4621 | beam rear real bare
taken ate empty met apple pal | 214 | lap all pea eel
forest tore hamper ramp ginger ring | 6234 | nine rein grin king
catch chat pearl plea rinse rein | 1523 | seen rise nine rain
reason near leader real launch haul | 6231 | hall hull call hail
apple leap steel else ankle leak | 4513 | lean leek lake lane
tinker kite tablet late mother home | 4215 | more here hoot tore
steak take treat rate their hire | 2453 | here tire tree fire
great gate aware area gleam game | 1453 | gale male glee meal
stable beat orange near spider drip | 4632 | deep deer deed peep
flair rail plain nail creep peer | 5342 | peep pear pier deer
mantle melt handle held tinker trek | 1654 | tree tire keen knee
third dirt plump pump kneel leek | 5341 | keen knee leak meek
petal ape relax are ideal aid | 412 | add did lid dad
island laid stripe rise street rest | 3416 | test tree best nest
sister rise father rate hearth heat | 6235 | hear tear that here
after tear anger gear wagon gown | 3415 | gong noon gnaw gang
along loan cried rice among moan | 2314 | moon noon gong gang
birch rib tense net trail art | 321 | rat air all lit
steer rest award draw angel lean | 5412 | lane gale gang glee
ladder lead basket beak simple slip | 1524 | slim limp sill else
other rot under run arise ear | 512 | air are sir sea
linen nil topic cot water raw | 521 | rat ear tar eat
radio raid solid soil strip stir | 1243 | trip star slit suit
course sour centre rent fridge grid | 5234 | reed deed feed free
throw hot today oat dried red | 241 | rid did bed fed
charge gear mantle lent candle lend | 5634 | land lead lane lean
wrong own apple pal acorn oar | 314 | car ran can arc
stool tool upset pest groom room | 2435 | moor roam boom loom
share hear grade read three here | 2534 | tree hare herb herd
carry arc brief rib twist wit | 231 | sit its bit fit
planet plea strain stir stream star | 1253 | seat tear rear seam
react art arrow raw grape age | 315 | ape are egg ear
blade able right grit chase ache | 3125 | case each ease cash
dealt ate paste sea maple pea | 352 | pal ape eel lap
rapid rip opera ore spike ski | 143 | sip see pie pip
radio road mango moan wedge weed | 1523 | deed edge feed need
shore rose shift fist swept pest | 4315 | test west wept peep
swept sew fried fir olive oil | 132 | ill lie eel eve
throw rot teach act delay lad | 341 | dad lay led add
earth her order rod entry yet | 513 | net ten eye try
raven van track ark wrote ore | 325 | owe toe ewe rot
tempt met judge due scale ace | 325 | all see sea eel
mantle tale coarse rose leader deer | 4256 | dear deed reed deal
centre rent charge gear cradle lead | 5634 | read deal dear real
plain nil ample elm atlas sat | 542 | all bat cat eat
meter term easel sale dense need | 3251 | deed seed send seen
earth hat month hot paste eat | 524 | pat sat pet set
large real tiger grit token knot | 3521 | knee onto took keen
sprig grip claim mail speed deep | 5342 | deed peep seed sped
tinker trek player prey handle held | 1654 | head heal heel lead
extra rate theme meet teach chat | 4531 | that heat ache each
swell sell scene seen sling sign | 1354 | sing sill sigh shin
wreck crew dealt lead least seal | 4231 | seat sell sale tell
after rate under rude often note | 5134 | none tone noon onto
upper pure angel gale phone open | 3154 | noon peep hope none
petal leap tired diet wheat thaw | 5241 | that what heat than
basket seat lather tear tablet beat | 3526 | belt bell ball tell
spite step meter mere lemon lone | 1452 | none mole loom moon
maple meal flute felt fever free | 1524 | reef ever fret flee
extra art actor rot rapid dip | 543 | did pip rip aid
garden dear carpet pear silver veil | 4523 | reel sell less live
mount ton faith hat width hit | 524 | hid wit did bit
reason earn switch wish spoilt post | 2316 | lost plot soot toss
ocean cone alert late agent gate | 2153 | gang neat tent date
angel gale phone open upper pure | 3154 | purr peer peep cure
flood fold paper pear fault flat | 1425 | fall full tuft tall
wrote two arrow oar treat ate | 413 | are art eat tea
ocean cone verse ever album lamb | 2153 | ball bulb bull lamp
truth hurt tried dirt tramp part | 5321 | pram ramp trap cart
grill girl blade bald fried fire | 1324 | free ride feed reef
lever reel petal leap relay year | 5241 | rear real yell rely
marble beam ramble bear mantle team | 4621 | meat meal mean neat
lather rate hearth heat sister rise | 6235 | rest site tire test
still list peace cape react care | 4312 | cart rare acre race
grape rage price ripe cloak lock | 2315 | lack look cook coal
breach hear spring grip string grit | 6342 | grin stir tint ring
branch arch palace lace castle sale | 3256 | salt tale case ease
sheer here bleat late ocean cane | 2453 | cone none once noon
slate salt daily dial trunk turn | 1324 | burn torn turf hurt
silly sill niece nice metal meat | 1243 | meal meet melt team
drove over metre tree hound undo | 3452 | noun hood noon judo
steal last shear rash chair rich | 5412 | arch hair rice inch
market tame sister rise poster rope | 6215 | rose pore pose sore
branch arch castle sale palace lace | 3256 | pace cape pale call
grain ring apple plea groan rang | 2451 | gang gong roar noon
turnip unit splash pass ground rung | 2451 | gong noun undo door
ocean once tenth then sense seen | 1523 | been keen seed seek
mound undo atlas last drove over | 3452 | ever deer door reed
field life loose solo sleep else | 4213 | less sell peel peep
"""#),
("spelling.txt", #"""
[easy]
My best <friend~freind> | stayed at home | <because~becuase> she had | a <heavy~hevy> cold.
Lots of <people~peeple> | <arrived~arived> at the fair | very <early~erly> | on Sunday.
I do not <believe~beleive> | that you have | <enough~enuff> money | for a <bicycle~bycicle>.
Please write | your <answer~anser> | and your <address~adress> | inside the <circle~sircle>.
The old <building~bilding> | in the town <centre~senter> | is now | a <library~libary>.
Last <February~Febuary> | we sailed | to a <beautiful~beutiful> | little <island~iland>.
It was <difficult~dificult> | to <decide~deside> | which <picture~pickture> | to paint.
Our <group~groop> | <caught~cought> the bus | at a <quarter~quater> | past nine.
We <often~offen> eat | fresh <fruit~froot> | and <vegetables~vegtables> | at lunchtime.
<Perhaps~Perhapse> you can | <remember~remeber> | where you left | your <pencil~pensil>.
The party was | a <special~speshal> | <surprise~suprise> | for my <cousin~cusin>.
I <thought~thort> that | the last <question~qestion> | was <really~realy> | quite easy.
The <naughty~nawty> puppy | was <running~runing> | <straight~straite> towards | the pond.
Wait a <minute~minnit> | while I <measure~mesure> | the <length~lenth> | of the rope.
We <heard~heared> | a <strange~strainge> noise | in the <kitchen~kichen> | last night.
My <favourite~favrite> | lessons at <school~scool> | are art | and <history~histry>.
She <carried~carryed> | the <potatoes~potatos> | <carefully~carefuly> | up the path.
The <babies~babys> | were <laughing~laffing> | and <clapping~claping> | their hands.
It is <important~importent> | to get | <regular~reguler> | <exercise~excercise>.
We walked | <across~accross> the <bridge~brige> | to reach | the <castle~cassle>.
On <Wednesday~Wensday> | we <usually~usualy> | go <swimming~swiming> | after tea.
The <famous~famus> actor | wore a <different~diffrent> | hat in <every~evry> | part of the play.
Can you <imagine~imagin> | <climbing~climing> | such a tall <mountain~mountin> | in the snow?
I <promise~promiss> | to wait here | <until~untill> you have | <finished~finnished>.
The <thieves~theives> | hid the <treasure~tresure> | in the <middle~midle> | of the wood.
<Suddenly~Sudenly> the rain | <stopped~stoped> and | the sun <appeared~apeared> | once more.
Mum is <making~makeing> | a <chocolate~choclate> cake | for us | <tomorrow~tommorow>.
Put a <capital~capitle> letter | at the <beginning~begining> | of each | <sentence~sentance>.
The <women~wimmin> | were too <busy~bizzy> | to <notice~notise> | the time.
He <tried~tryed> | to <describe~discribe> | the <whistle~wistle> | that he had lost.
[medium]
Our <neighbour~nieghbour> | <received~recieved> | an <ancient~anchient> map | in the post.
It is <necessary~neccessary> | to keep | the <equipment~equiptment> | in <separate~seperate> boxes.
The <restaurant~restarant> | serves <delicious~delishous> | and <excellent~excelent> | fish pies.
I will <definitely~definately> | <recommend~reccomend> | this <dictionary~dictionery> | to my class.
The <government~goverment> | has <promised~promissed> | to protect | the <environment~enviroment>.
The <temperature~temprature> | on the <twelfth~twelth> | was well above | the <average~averige>.
A <soldier~soljer> | stood on <guard~gaurd> | <opposite~oposite> | the palace gates.
We were <disappointed~dissapointed> | to lose | the <competition~compatition> | by <forty~fourty> points.
Learning a <foreign~foriegn> | <language~langwage> | is a great | <achievement~acheivement>.
The <secretary~secretery> | marked the <occasion~ocassion> | on the office | <calendar~callendar>.
I did not <recognise~reconise> | the <rhythm~rythm>, | although the tune | was <familiar~familier>.
He had a <bruise~bruse> | on his <shoulder~sholder> | after the <accident~acident> | in the gym.
The <lightning~litening> | <frightened~frightend> | <several~sevral> of | the ponies.
It is <probably~probly> | <possible~possable> | to <persuade~perswade> | Dad to come.
The <museum~musuem> | has a wide <variety~varity> | of <valuable~valuble> | old coins.
She gave | a clear <explanation~explaination> | of the <science~sience> | <experiment~experement>.
The <vehicle~vehical> | <disappeared~dissapeared> | into the <distance~distence> | at great speed.
I <suggest~sugest> | that you <attach~attatch> | a label to | each <parcel~parcle>.
My <stomach~stomack> | rumbled, <especially~especialy> | when I saw | the <biscuits~biscits>.
The main <character~charactor> | goes on | a <dangerous~dangerus> | <journey~jurney>.
We were <desperate~desparate> | to find | a <bargain~bargin> | at the <village~villige> fair.
The team was <determined~determind> | to <develop~develope> | a better <system~sistem> | for passing.
Use the <scissors~sissors> | to cut | a <piece~peice> | of <material~matirial>.
It was an <awkward~akward> | <interruption~interuption> | to an <interesting~intresting> | talk.
The <audience~audiance> | enjoyed a <marvellous~marvellus> | evening at | the <theatre~theatar>.
Her <knowledge~knowlege> | of <grammar~grammer> | is <truly~truely> | amazing.
A <mysterious~misterious> | <symbol~simbol> | was painted on | the <ceiling~cieling>.
In my <experience~experiance>, | running a <business~buisness> | leaves little | <leisure~liesure> time.
The <muscles~mussles> | in his legs | were <completely~completly> | <exhausted~exausted>.
A <queue~queu> | formed <immediately~immediatly> | outside the <entrance~enterance> | to the zoo.
[hard]
The hotel can <accommodate~accomodate> | the whole <committee~commitee> | at a <convenient~conveniant> | time.
It was <embarrassing~embarassing> | to be caught | <exaggerating~exagerating> | so <outrageously~outragously>.
The <mischievous~mischievious> | kitten was | a <nuisance~nusance> | to the <gardener~gardner>.
It is a <privilege~priviledge> | to have the <opportunity~oppurtunity> | to visit | <Parliament~Parliment>.
A <conscientious~consciencious> | pupil checks | the <pronunciation~pronounciation> | of <unfamiliar~unfamilar> words.
We cannot <guarantee~garantee> | that there is | <sufficient~sufficent> fuel | for the <yacht~yaght>.
The <disastrous~disasterous> | flood <occurred~occured> | without any | <noticeable~noticable> warning.
An <amateur~amature> | <astronomer~astronamer> | proved the <existence~existance> | of the comet.
Her <curiosity~curiousity> | was more of a <hindrance~hinderance> | than a help | to her <colleagues~collegues>.
Please put | your <signature~signiture> | on the <relevant~relevent> | <questionnaire~questionaire>.
It soon became <apparent~apparant> | that the <controversy~contraversy> | was <unnecessary~unecessary> | and silly.
The <professor~proffessor> | <occasionally~occassionally> | <referred~refered> | to her notes.
Regular <maintenance~maintainance> | is <essential~essencial> | for <efficient~efficiant> | machines.
He was <conscious~concious> | of a <peculiar~perculiar> | <fragrance~fragrence> | in the hall.
The <orchestra~orchastra> | gave a <successful~succesful> | <performance~performence> | on Friday.
An <independent~independant> | judge settled | the <argument~arguement> | <sincerely~sincerly> and fairly.
The <aggressive~agressive> goose | <harassed~harrassed> | every <visitor~visiter> | to the farm.
We <appreciate~apreciate> | your <perseverance~perseverence> | and your <humorous~humourous> | stories.
The <lieutenant~leiutenant> | made a <thorough~thurough> | search of | the <vicinity~vacinity>.
Her <correspondence~correspondance> | was <accidentally~accidently> | <transferred~transfered> | to Leeds.
The <millennium~millenium> | was marked by | an <extraordinary~extrordinary> | <exhibition~exibition>.
The <vacuum~vaccum> cleaner | was <temporarily~temporarly> | <unavailable~unavailible> | last week.
Good <hygiene~hygeine> | is <particularly~particulary> | important in | a <laboratory~labratory>.
The smell of | the <broccoli~brocolli> soup | was <absolutely~absolutly> | <irresistible~irresistable>.
A <knowledgeable~knowlegeable> guide | <accompanied~accompanyed> us | on the <expedition~expidition> | to Peru.
The <rehearsal~rehersal> | is <scheduled~sheduled> | to last <approximately~aproximately> | two hours.
A <miniature~minature> | <silhouette~silouette> | was just <visible~visable> | on the lid.
It took <courageous~couragous> | <sacrifice~sacrafice> | to overcome | such <prejudice~predjudice>.
The <rhinoceros~rhinocerous> | has a <tendency~tendancy> | to be <temperamental~tempramental> | at mealtimes.
Two <parallel~paralell> lines | <preceded~preceeded> | each <category~catagory> | in the list.
"""#),
]

let passageFiles = [
#"""
Let the Grass Grow
Dear Councillors,
Every second Tuesday from April to October, a mower growls across Orchard Green and shaves it as flat as a snooker table. The result is certainly neat. It is also very nearly lifeless. I am writing on behalf of Year Six at Brook Lane School to ask you to put the mower away.
Last June, our class carried out a survey. We marked out one square metre of the Green and another of the same size behind our school, where the grass had been left uncut since March. We watched each square for twenty minutes on the same sunny morning. On the Green we counted three insects. In the long grass we counted forty-seven, including five kinds of butterfly. Could the evidence be any clearer?
Insects may be small, but their work is immense. They pollinate our fruit trees and they feed our swifts, bats and hedgehogs. Across the country, most of the old wildflower meadows have vanished in the last hundred years, ploughed up or buried under buildings. We cannot bring them all back. We can, however, give nature a stepping stone in the middle of our own town.
Some residents have objected that long grass looks neglected, and others fear that there will be nowhere to play. These are reasonable concerns, and we have thought about them carefully. We propose that only the eastern half of the Green should become a meadow, leaving the football pitch exactly as it is. A closely mown border and a winding path would show that the change is deliberate. Our class has volunteered to paint a sign and to collect litter each Friday.
The plan would even save money. A meadow needs cutting only once a year, in late summer, after the flowers have dropped their seeds. Your own website says that each visit from the mower costs ninety pounds. Surely that money would be better spent on mending the swings, which have been out of use since Christmas.
My grandmother grew up in this town. She remembers wading through buttercups on the Green, with grasshoppers springing up at every step and the whole field humming like a kettle. I have only ever heard about it. Please vote for our plan on the ninth of March, so that one day I shall have more to pass on than somebody else's memory. All we are asking you to do is a little less.
Yours faithfully, / Daniel Reid
[questions]
What is the main purpose of this letter? | to persuade | to apologise | to entertain | to give thanks | to give instructions | Daniel gives reason after reason, then asks the councillors to vote for the plan.
“A mower growls across Orchard Green.” How does the word “growls” make the mower seem? | like a fierce animal | like an old friend | like a clever machine | like a tired worker | like a playful child | Animals growl when they threaten, so the word makes the mower seem like an enemy of the Green.
How many more insects were counted in the long grass than on the Green? | forty-four | forty-seven | forty-two | fifty | twenty | Paragraph 3 gives forty-seven and three, and 47 − 3 = 44.
Why does Daniel mention that both squares were watched on the same morning? | to show that the test was fair | to show how quickly the class worked | to explain why so few insects came | to complain about the weather | to prove that he was there | With the same size, time and weather, only the length of the grass could explain the difference.
“Could the evidence be any clearer?” What is this an example of? | a rhetorical question | a simile | direct speech | personification | a command | A rhetorical question makes a point and does not expect an answer.
Which word is closest in meaning to “neglected” in paragraph 5? | uncared-for | overcrowded | dangerous | colourful | old-fashioned | Something neglected has not been looked after.
How does the plan answer the worry that there will be nowhere to play? | The football pitch will be kept. | A new playground will be built nearby. | The school field will be opened to all. | The class will put up a sign. | The grass will be cut each Friday. | Paragraph 5 says that only half of the Green would change, leaving the pitch as it is.
Why should a meadow be cut in late summer? | The flowers have shed their seeds by then. | The mower costs less to hire at that time of year. | The children are away on holiday. | The football season is starting. | The ground is too wet in spring. | Paragraph 6 says that it is cut after the flowers have dropped their seeds.
What class of word is “wading” in paragraph 7? | verb | adjective | adverb | preposition | pronoun | “Wading” tells you what his grandmother was doing, so it is a form of the verb “wade”.
What does Daniel mean by “All we are asking you to do is a little less”? | Helping would mean mowing less often. | The councillors have been working too hard. | The class has shortened its list of demands. | The council should hold fewer meetings. | The Green ought to be made smaller. | Most requests mean more work. This one only asks the council to leave the grass alone.
"""#,
#"""
The Fossil Hunter
The cliffs near Lyme Regis, in Dorset, are crumbling. Every winter the sea gnaws at them, and slabs of grey rock slither down to the beach. Most people sensibly keep their distance. Two hundred years ago, however, one young woman would hurry out after every storm with a basket and a hammer. Her name was Mary Anning.
Mary was born in 1799. Her father, a carpenter, added to his meagre earnings by selling “curiosities” to holidaymakers. These were odd stones shaped like coiled snakes or pointed fingers, and few people understood what they were. We now know them as fossils: the remains of living things, preserved in rock for millions of years. He taught his children how to find and clean them. Mary was only eleven when she lost her father, and the trade became the family's lifeline.
Soon afterwards, her brother Joseph uncovered a skull with enormous eye sockets and a long, toothy snout. Mary searched for months until she found the rest of the skeleton. Some people supposed it was a crocodile. In fact it was a sea reptile, later named an ichthyosaur, which means “fish lizard”.
More marvels followed. In 1823 she discovered an almost complete plesiosaur, a creature with four paddles and a tiny head. Its neck was so extraordinarily long that a famous French expert suspected a fake. After the bones had been examined, he admitted that he had been mistaken. Five years later she found the first flying reptile to be recognised in Britain.
Mary had very little schooling, but she was determined to understand her finds. She borrowed scientific papers and copied them out by hand, drawings and all. She studied modern fish to see how their bodies fitted together. Before long, professors were travelling to Lyme Regis to ask her opinion. Yet women were not allowed to join the Geological Society of London, and the gentlemen who bought her fossils often wrote about them without mentioning her name.
Her discoveries helped to change the way people thought about the past. Here was solid proof that the Earth had once been home to animals quite unlike any alive today. Recognition came slowly, but it came. Her fossils are now displayed in the Natural History Museum, and in 2022 a statue was unveiled in her home town, after a campaign begun by a local schoolgirl. It shows Mary striding towards the shore, hammer in hand, with her dog at her heels.
[questions]
“The sea gnaws at them.” What does this suggest about the sea? | It wears the cliffs away bit by bit. | It is full of dangerous, hungry animals. | It makes a gentle, soothing sound. | It covers the cliffs completely. | It leaves food on the beach. | To gnaw is to keep biting a little at a time. The writer describes the sea as if it were alive.
Why do you think Mary hurried out after storms? | Fallen rock might reveal new fossils. | She enjoyed watching the huge waves. | Holidaymakers came out at those times. | She collected wood for her father. | The cliffs were safest then. | Paragraph 1 says that the sea brings rock down to the beach, and fossils are found inside rock.
Which word is closest in meaning to “meagre” in paragraph 2? | small | regular | secret | generous | honest | Meagre means barely enough, which is why he needed to add to his earnings.
What does “the trade became the family's lifeline” mean? | They relied on it for money. | They used ropes on the cliffs. | It reminded them of their father. | It took up all their spare time. | It made them famous at once. | A lifeline is something that you depend on. With their father gone, they lived by selling fossils.
Who found the ichthyosaur's skull? | Mary's brother | Mary's father | Mary herself | a French expert | a holidaymaker | Paragraph 3 says that Joseph uncovered the skull. Mary found the rest.
Why did an expert suspect that the plesiosaur was a fake? | Its neck seemed too long. | It had paddles instead of legs. | Too many bones were missing. | It looked just like a crocodile. | It had been found by a child. | Paragraph 4 says that its neck was so extraordinarily long that he suspected a fake.
In which year did Mary find a flying reptile? | 1828 | 1799 | 1811 | 1823 | 1818 | Paragraph 4 says that it was five years after 1823.
What class of word is “opinion” in paragraph 5? | noun | verb | adjective | adverb | pronoun | An opinion is a thing that you can have or ask for, so the word is a noun.
Which pair of words best describes Mary? | persistent and curious | wealthy and generous | timid and obedient | careless and lucky | boastful and impatient | She searched for months for one skeleton, and taught herself science to understand her finds.
How does the writer seem to feel about the way Mary was treated? | She deserved more credit at the time. | She was given more praise than she had earned. | She should have left Lyme Regis. | She was paid too much for her finds. | She was treated just like the men. | Paragraph 5 points out that experts asked her opinion, “yet” left her name out of what they wrote.
"""#,
#"""
Night Train
The station clock has yawned at ten, / The porter's shut the gate, / And I am in the topmost bunk, / Awake, although it's late.
We slip between the backs of streets / Where yellow windows glow, / And each one holds a little life / That I shall never know.
Then clatter, clatter, over points, / The town is left behind; / The moon, a silver pocket watch, / Swings just beyond the blind.
Past sleeping sheep and silent sheds, / Through tunnels black as coal, / The engine burrows on and on, / A tireless iron mole.
My suitcase holds my boots, my books, / A photo of our door. / Another child will have my room / And play upon my floor.
I wonder if the northern rain / Will sound the same at night, / And whether anyone up there / Will say my name quite right.
But Mum's hand reaches from below / And finds my dangling own. / The wheels repeat it, soft and slow: / You do not go alone.
I never feel my eyelids close, / But when I look once more, / The hills are wearing morning's gold / Above a shining shore.
And on the platform, far ahead, / A girl, a dog, a kite. / She lifts her arm to greet the train. / I wave with all my might.
[questions]
Where is the speaker in verse 1? | in a bed on a train | on a station bench | in a bedroom at home | beside the station gate | in the driver's cab | The speaker is “in the topmost bunk”, and in verse 2 the train begins to move.
“The station clock has yawned at ten.” What is this an example of? | personification | a simile | alliteration | a rhetorical question | a proverb | Personification describes a thing as if it were a person. Clocks cannot really yawn.
What is meant by “each one holds a little life” in verse 2? | People live behind every window. | There are plants on the windowsills. | The houses are very small. | The lights will soon go out. | Moths are trapped behind the glass. | The speaker glimpses the lit homes of strangers, and will never meet them.
Which word from the poem is an example of onomatopoeia? | clatter | silver | glow | tunnels | dangling | Onomatopoeia is a word that sounds like the noise it names.
Why is the engine called a “mole” in verse 4? | It goes through the ground in the dark. | It moves slowly and keeps on stopping to rest. | It is small, soft and quiet. | It spoils the farmers' fields. | It has lost its way. | The engine “burrows” through black tunnels, as a mole does.
Which word is closest in meaning to “tireless” in verse 4? | energetic | smooth | exhausted | noiseless | careless | Tireless means never growing tired. The engine goes “on and on”.
Why is the speaker making this journey? | The family is moving house. | It is the start of a short holiday. | The class is on a school trip. | The speaker is running away. | They are returning a lost suitcase. | Verse 5 says that another child will have the speaker's room.
What is the speaker worried about in verse 6? | being a stranger in a new place | getting soaked on the way from the station | missing the right stop | being kept awake by the wheels | having left something behind | The speaker wonders whether things will feel the same, and whether people will say the name properly.
What class of word is “shining” in “a shining shore”? | adjective | adverb | noun | pronoun | preposition | Here “shining” describes the noun “shore”, so it works as an adjective.
How does the speaker's mood change between verse 6 and the end? | from anxious to hopeful | from excited to bored | from angry to ashamed | from cheerful to homesick | from calm to frightened | The worries of the night give way to a golden morning, and the speaker waves eagerly to a possible friend.
"""#,
#"""
The Dance of the Honeybee
Imagine that you have discovered a wonderful feast a mile from home. You want to tell your family how to find it, but you cannot speak, you cannot draw a map and your house is completely dark. This is the problem that a honeybee faces every summer day. Her solution is to dance.
A hive is a bustling city of up to sixty thousand bees. Nearly all are female workers, and their jobs change as they grow older. The youngest clean the cells and feed the grubs. Later they build the wax comb or guard the entrance. Only in the last weeks of life does a worker become a forager, flying out to gather nectar and pollen.
When a forager finds a rich patch of flowers, she hurries home and climbs onto the upright wall of the comb. There she runs forward in a straight line, shaking her body rapidly from side to side. She circles back to the right, repeats the run, and then circles to the left, tracing a figure of eight. Other workers crowd around and follow her movements with their feelers.
This “waggle dance” carries two messages. The direction of the straight run shows which way to fly. If the dancer heads directly up the comb, the flowers lie towards the sun; if she heads down, they lie away from it. The length of time for which she waggles shows the distance: the longer the waggle, the longer the journey. A bee that has found an especially good supply repeats her dance many times, and so recruits more helpers.
The code was cracked by an Austrian scientist, Karl von Frisch. He set out dishes of sugar water, marked the visiting bees with dots of paint, and watched them through the glass walls of a special hive. Each time he moved the dishes, the dance altered. The work took many years, and some scientists were sceptical that so small a creature could pass on such detailed information. In 1973, however, he shared a Nobel Prize for his discoveries.
The dance matters to us as well as to the bees. As foragers travel from blossom to blossom they carry pollen, which many plants need in order to make fruit and seeds. Without insects to do this work, apples, strawberries and beans would be far scarcer. So the next time a bee buzzes past you in a tremendous hurry, step politely aside. She may be following directions.
[questions]
Why does the writer begin with “Imagine that you have discovered a wonderful feast”? | to help you see the bee's problem | to show that the passage is made up | to explain what bees like to eat | to warn you against going far from home | to describe how honey is made | Paragraph 1 puts you in the bee's place, then says that she faces the same problem.
Which job is done by the oldest workers? | gathering food | cleaning the cells | feeding the grubs | building the comb | guarding the entrance | Paragraph 2 says that a worker becomes a forager only in the last weeks of her life.
“A hive is a bustling city.” What is this an example of? | a metaphor | a simile | alliteration | onomatopoeia | a question | A metaphor says that one thing is another, without “like” or “as”.
Why do the other workers follow the dance with their feelers? | It is too dark in the hive to watch. | They are cleaning pollen off the dancer. | They are trying to slow her down. | Their wings are too tired to use. | The comb is too slippery to stand on. | Paragraph 1 hints that the hive is completely dark, so the bees must feel the dance.
A bee waggles straight down the comb for a long time. Where are the flowers? | far off, away from the sun | far off, towards the sun | close by, away from the sun | close by, towards the sun | directly underneath the hive | Paragraph 4 says that down means away from the sun, and a long waggle means a long journey.
What class of word is “rapidly” in paragraph 3? | adverb | adjective | verb | noun | conjunction | “Rapidly” tells you how she shakes her body, so it is an adverb.
Why do you think von Frisch marked bees with paint? | to recognise them back at the hive | to stop them from stinging him | to make them dance for longer | to attract them to the sugar water | to keep birds away | He needed to know which of the thousands of bees in the hive had been to his dishes.
Which word is closest in meaning to “sceptical” in paragraph 5? | doubtful | delighted | jealous | certain | frightened | To be sceptical is to doubt. Some scientists did not believe that a bee could do so much.
According to the passage, how do bees help people? | They help plants to make fruit. | They keep harmful insects off crops. | They show farmers where flowers grow. | They give us wax for candles. | They warn us about the weather. | Paragraph 6 says that bees carry the pollen which many plants need to make fruit and seeds.
What is the main purpose of the passage? | to explain how bees share information | to persuade people to keep bees at home | to tell the life story of a scientist | to teach the reader a new dance | to compare bees with other insects | Most of the passage is about how the dance works and how it came to be understood.
"""#,
#"""
The Lighthouse
The lamp went out at ten past nine. Nessa noticed because the beam that had swept across her bedroom ceiling every night of her life simply failed to arrive. She counted to twenty, then thirty. The ceiling stayed black.
Downstairs, Grandad was already struggling out of his armchair, his bandaged ankle held stiffly in front of him. “It'll be the motor belt,” he said. “And the ferry due at ten, with this fog coming in.” He looked at the stairs, all one hundred and twelve of them, and then he looked at his foot. He did not look at Nessa. He knew how she felt about the top of the tower.
“Where do you keep the spare?” she asked. Her voice came out smaller than she had intended.
The steps coiled upwards like the inside of a shell. Nessa climbed with the new belt slung over her shoulder and the torch clamped under her arm, keeping one hand on the cold wall. At every narrow window the wind howled and rattled the glass, demanding to be let in. She did not glance out. Instead she recited her seven times table, forwards and then backwards, until there were no more steps to climb.
The lamp room smelled of oil and salt. The old belt lay on the floor, frayed right through, and the great lens stood motionless above it. She had watched Grandad do this job on the workbench a dozen times, but her fingers had turned to rubber. Twice the belt sprang off the wheel. Far out in the darkness, a horn gave one long, uncertain note.
Nessa wiped her palms on her jumper and took a slow breath. “Small wheel first,” she muttered, just as he always did. She hooked the belt over it, leaned back with all her weight and eased the other end into its groove. Then she pressed the green switch. For a dreadful moment nothing happened. At last the motor coughed, the lens began to turn, and light poured across the water.
She meant to go straight down. Instead she found herself at the window, watching a string of tiny golden portholes swing away from the rocks and slide towards the harbour. It was a long way down to the sea. It was also, she had to admit, a magnificent view.
When she finally reached the kitchen, two mugs of cocoa stood on the table. Grandad pushed one towards her. “The brass up there needs polishing on Saturday,” he remarked, to nobody in particular. Nessa blew on her cocoa. “What time?” she said.
[questions]
How does Nessa first know that something is wrong? | The beam does not cross her ceiling. | Grandad calls up the stairs to her. | She hears the ferry's horn. | The motor makes a loud noise. | Fog drifts past her bedroom window. | Paragraph 1 says that the beam which always swept across her ceiling failed to arrive.
Why can Grandad not mend the lamp himself? | He has hurt his ankle. | He has lost the spare belt. | He is afraid of heights. | He has to meet the ferry. | He does not know how. | In paragraph 2 his ankle is bandaged, and he looks from the stairs to his foot.
Why does Grandad not look at Nessa in paragraph 2? | He does not want to press her to go. | He is cross that she is out of bed. | He thinks that she broke the motor. | He has not noticed her come into the room. | He is watching for the ferry. | He knows how she feels about the top of the tower, so he avoids even seeming to ask.
“The steps coiled upwards like the inside of a shell.” What is this an example of? | a simile | a metaphor | personification | onomatopoeia | rhyme | A simile compares one thing with another using “like” or “as”.
Why does Nessa recite her seven times table? | to take her mind off her fear | to count the steps as she climbs | to prepare for a test at school | to let Grandad know where she is | to work out when the ferry is due | She will not look out of the windows, and recites “instead”. It keeps her from thinking about the height.
Which word is closest in meaning to “frayed” in paragraph 5? | worn | burnt | stretched | tangled | soaked | Something frayed has worn away into loose threads.
What does “her fingers had turned to rubber” in paragraph 5 tell you? | Nerves were making her clumsy. | She had put on a pair of gloves. | Her hands were covered in oil. | She could stretch a long way. | The belt had stuck to her hands. | It is a metaphor. Her fingers will not do as she wants, and the belt springs off twice.
What class of word is “dreadful” in paragraph 6? | adjective | adverb | noun | verb | preposition | “Dreadful” describes the noun “moment”, so it is an adjective.
What is the “string of tiny golden portholes” in paragraph 7? | the ferry | the harbour wall | the stars | the village street | the tower's windows | Portholes are a ship's round windows. These turn away from the rocks and head for the harbour.
What does Nessa's question at the very end suggest? | She is willing to go up again. | She wants to know if it is bedtime. | She was not listening to Grandad. | She plans to be out on Saturday. | She is still worried about the ferry. | Grandad mentions a job at the top of the tower. By asking “What time?” she is offering to do it.
"""#,
#"""
Mr Pettigrew's Marrow
For eleven years running, Mr Pettigrew had won first prize for the largest marrow at the Little Wickham Show. The certificates hung in his hall, where visitors could not possibly miss them. If a visitor did somehow miss them, Mr Pettigrew would drop his keys underneath and ask for help in finding them.
This year's marrow was his masterpiece. It lay on a bed of straw like a sleeping hippopotamus, and he called it Duchess. He fed it a secret mixture at dawn, shaded it with his own umbrella at noon and tucked a blanket round it at dusk. He had not taken a holiday since April, or indeed since the April before that.
The only cloud in his sky was the girl next door. Anjali was nine, and she asked questions. She asked them over the fence, through the fence and once, memorably, from underneath it. Why did he pinch off the smaller flowers? Why did he water the soil and not the leaves? Mr Pettigrew answered curtly, without turning round, in the hope that she would go away. She wrote everything down in a purple notebook.
Three nights before the show, a storm came roaring up the valley. Mr Pettigrew, who had taken out his hearing aids, slept soundly through it. In the morning he opened the curtains and clutched the windowsill. Hailstones lay in drifts along the path. His beans were in ribbons and his sunflowers had been flattened. He stumbled outside in his slippers, hardly daring to look.
Over Duchess, weighted at each corner with a brick, was an upturned paddling pool. Beneath it the marrow gleamed, without a single scratch. Small, muddy footprints led away to a gap in the fence. Mr Pettigrew followed them and, for the first time ever, peered into the garden next door. There, in a patch that had been weeded and watered exactly as he would have done it himself, lay the battered remains of another marrow. It must have been very nearly as big as his own.
“There was only one paddling pool,” said Anjali from the back step. She sniffed. “And yours had a name.”
Mr Pettigrew opened his mouth and found nothing in it. He took off his glasses and polished them for a considerable time.
Duchess won, of course. But people who called at the house that autumn noticed that the twelfth certificate had two names on it, the second added in careful ink. They noticed, too, that where the gap in the fence used to be, somebody had fitted a gate.
[questions]
Why does Mr Pettigrew drop his keys in the hall? | to make visitors see his certificates | because his hands have grown unsteady | to find out whether visitors are honest | because the hall is so badly lit | to hurry his visitors out | He drops them under the certificates, and only when a visitor has missed them. He wants to show off.
What does Mr Pettigrew do for the marrow at noon? | He shades it. | He feeds it. | He weighs it. | He covers it with a blanket. | He changes its straw. | Paragraph 2 says that he shaded it with his own umbrella at noon.
Which of these is a simile? | like a sleeping hippopotamus | the only cloud in his sky | a storm came roaring up the valley | his beans were in ribbons | weeded and watered | A simile compares one thing with another using “like” or “as”.
What does “the only cloud in his sky” in paragraph 3 mean? | the one thing spoiling his happiness | the first sign of the coming storm | the shadow that fell across his garden | the person he most admired | the one thing he had forgotten | It is a metaphor. Everything in his life is sunny except for Anjali and her questions.
Which word is closest in meaning to “curtly” in paragraph 3? | abruptly | kindly | wrongly | proudly | patiently | A curt answer is short and rather rude. He hopes that she will go away.
Why does Mr Pettigrew not protect the marrow himself? | He does not hear the storm. | He is away on holiday. | He has lost his umbrella. | He is too frightened to go out. | He thinks the blanket is enough. | Paragraph 4 says that he had taken out his hearing aids and slept through it.
What do we learn in paragraph 5 about Anjali's questions? | She had been putting his answers to use. | She had been asking them just to annoy him. | She had not understood his answers. | She had been asking for a school project. | She had passed his secrets to a rival. | Her patch has been looked after exactly as he would have done it, and she has grown a huge marrow.
What class of word is “Beneath” in paragraph 5? | preposition | adjective | pronoun | verb | conjunction | “Beneath” comes before “it” to show where the marrow is, so it is a preposition.
Why does Mr Pettigrew polish his glasses for so long? | He is moved and cannot speak. | They were splashed by the storm. | He wants a closer look at her marrow. | He is angry about the footprints. | He is bored with the conversation. | He has just learnt that she gave up her marrow for his, and he can find no words.
What does the gate at the end suggest? | Anjali is now welcome in his garden. | He wants to keep Anjali away from his plants. | He expects another storm. | He is planning to sell his house. | He has given up growing marrows. | A gate lets someone in. He has also added a second name to his certificate.
"""#,
]
