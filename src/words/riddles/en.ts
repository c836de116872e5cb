// Model-written. Never change, remove or reorder a released line: `RiddleSet` says how to add more.
import type { RiddleSet } from '../../domain/game/puzzle/riddles.ts';

export const sets: readonly RiddleSet[] = [
  {
    from: '2027-01-01',
    lines: `
Zzz, but nobody’s asleep | buzz | bee, doorbell, mosquito, fly, razor, kazoo, drone, hornet
Business is in creases | fold | napkin, arms, laundry, map, letter, towel, origami, sheet
The core business is growing | orchard | apples, pears, blossom, rows, crates, prune, windfall, pick
Nine lives, and asleep for eight | cat | purr, whiskers, litter, paws, pounce, tabby, lap, hiss
I’ve got a hunch it’s a long way to water | camel | hump, desert, lashes, spit, caravan, dunes, oasis, kneel
A fruitful ending | berry | straw, blue, goose, black, rasp, elder, cloud, dew
Mind your bees’ business | wax | candle, crayon, polish, honeycomb, seal, lipstick, balm, taper
Chin up, if you can find it | beard | goat, wizard, grandpa, pirate, dwarf, bison, lumberjack, hermit
Turn up the heating and lose the house | igloo | dome, snow, blocks, tunnel, arctic, furs, crawl, shelter
I work the night shift in heavy metal | knight | lance, shield, steed, quest, visor, joust, squire, noble
I do my best work under your sink | plumber | pipes, leak, plunger, drain, valve, washer, drip, boiler
A big top, and nothing to wear with it | circus | clown, hoops, ring, juggler, acrobat, stilts, sawdust, tent
Things go pop in here | bubbles | soap, soda, bath, foam, gum, comic, diver, lather
I grew up, lost my tail and got jumpy | frog | croak, pond, spawn, lily, tongue, webbed, prince, hop
We have nothing to hide | clear | glass, water, window, air, crystal, lens, diamond, ice
Every story has three sides | triangle | sail, pennant, samosa, nacho, wedge, bunting, gable, fin
Do it well before use | shake | hands, maracas, rattle, head, fist, ketchup, tambourine, salt
Hugs are not advised | spiky | cactus, hedgehog, holly, thistle, bramble, urchin, porcupine, rose
Top secret: lift to find out | lid | carton, eye, saucepan, hamper, teapot, box, toilet, chest
You can count on us | numbers | clock, ruler, bingo, lottery, calendar, receipt, dial, keypad
It’s behind you! | tail | comet, kite, tadpole, mermaid, plane, piglet, coin, lizard
Knock before entering | door | bell, post, mat, step, stop, man, frame, keeper
It’s all downhill from here | skiing | slope, lift, goggles, slalom, chalet, powder, poles, lodge
I’ve been everywhere, and I look awful | passport | photo, visa, border, pages, expire, name, travel, officer
Going, going, gone | auction | bid, lot, gavel, paddle, antique, sold, nod, price
Keep it down? We can’t! | roar | lion, engine, crowd, tiger, waterfall, ocean, thunder, jet
Take me to your leader | alien | saucer, antennae, planet, green, beam, galaxy, landing, probe
Wrong side of the bed, all of us | grumpy | cranky, surly, sulky, testy, crabby, sullen, grouchy, moody
We really dig our homes | burrow | mole, rabbit, meerkat, badger, gopher, worm, wombat, fox
Actors forget theirs | lines | poem, palm, notebook, script, railway, tennis, graph, angler
Having a stiff hair day | bristles | broom, boar, brush, chin, walrus, doormat, caterpillar, stubble
Always on a case, I never travel light | suitcase | wheels, handle, tag, strap, pack, clothes, bulge, lock
Some of us do it while we work | whistle | kettle, coach, train, wind, robin, referee, dolphin, sailor
They stand all day and never take a walk | legs | table, tripod, easel, stool, piano, desk, bench, tights
Your dark side is following you | shadow | sundial, puppet, outline, long, cast, wall, shape, noon
Who am I to spill the beans? | tell | tale, truth, story, fib, joke, fortune, secret, difference
Can you get to the bottom of it? | deep | shaft, well, canyon, mine, trench, abyss, crater, gorge
Can you find the link? | chain | bicycle, anchor, locket, swing, daisy, pendant, hotel, food
Going up in the world | raise | eyebrow, flag, voice, money, child, alarm, question, hopes
One good turn and breakfast is ready | pancake | batter, flip, syrup, stack, whisk, lemon, ladle, eggs
A monkey finds me very appealing | banana | bunch, split, ripe, slip, yellow, bruise, smoothie, mash
Look, but don’t touch the past | museum | fossils, mummy, guide, relics, statue, labels, cases, guard
Where the lost tissue lives | pocket | jeans, blazer, apron, coat, backpack, parka, overalls, robe
This side up, please | fragile | vase, egg, china, bubble, cobweb, mirror, bulb, ornament
Up we get, and shine | rise | sun, dough, tide, prices, smoke, steam, moon, temperature
Put one foot in front of the other | walk | amble, stroll, trudge, plod, march, saunter, stride, waddle
Uninvited guests arrive on six legs | picnic | basket, blanket, ants, grass, flask, wasps, rolls, shade
You’ve stared at me long enough | screen | tablet, cinema, phone, laptop, monitor, arcade, computer, kiosk
We’ll be there… eventually | slow | sloth, snail, glacier, tortoise, slug, lava, koala, barge
All we need is a little oil, or cheese | squeak | mouse, hinge, shoes, hamster, chalk, wheel, gerbil, gate
Here’s a tip. In fact, here are eight | point | pencil, dart, spire, thorn, icicle, pin, cone, needle
Rock’s other half | roll | dice, eyes, pastry, marble, barrel, sleeves, hoop, sushi
Our letters go in two by two | double | balloon, coffee, address, toffee, success, bassoon, settee, goddess
Sounds like you’ve had your dinner | eight | octopus, spider, octave, byte, octagon, planets, scorpion, rowers
A grilling that everyone enjoys | barbecue | charcoal, skewer, burger, sizzle, ribs, patio, corn, relish
Take a bow, in seven shades | rainbow | arc, prism, indigo, violet, shower, sunlight, gold, bands
It all began with a moo | milk | cheddar, butter, cream, custard, whey, curd, latte, fudge
Don’t leave the edges on your plate | crust | pizza, pie, earth, loaf, quiche, toast, tart, baguette
Eight ways to wake the baby | noises | splat, boom, whoosh, clang, thud, crunch, zap, plop
I sit all day and watch you get wet | lifeguard | pool, rescue, float, chair, flags, buoy, swimmers, shorts
They all finish with icing | cake | pan, birthday, cheese, sponge, short, fruit, oat, carrot
Leave none unturned at the end | stone | mile, lime, cobble, corner, stepping, gem, hail, key
Black and white, and eats only greens | panda | bamboo, cub, bear, munch, patches, rare, zoo, tumble
Only some get in a flap | wings | palace, stage, fairy, moth, glider, angel, hospital, dragon
After you! | follow | leader, recipe, trail, advice, rules, scent, arrow, tracks
The biggest splash in show business | whale | blowhole, spout, krill, pod, blubber, song, breach, calf
I get paid for being a fool | jester | bells, cap, court, jokes, lute, riddles, king, juggle
Not a dry word in the house | wet | damp, soggy, moist, drenched, sodden, soaked, dewy, clammy
Where we go round the bend | joints | elbow, knee, wrist, ankle, hip, knuckle, shoulder, jaw
When life turns sour, go into business | lemonade | jug, sugar, squeeze, cubes, stand, straw, citrus, stir
The elephant in the room, eight times | huge | giant, vast, mammoth, colossal, jumbo, immense, massive, mighty
Not one of them says a word | mouth | river, cave, jar, tunnel, volcano, bottle, sack, trumpet
Now where did I bury my lunch? | squirrel | acorns, bushy, stash, nuts, scamper, oak, leap, chatter
Use your head, but cover it first | helmet | knight, cyclist, astronaut, miner, jockey, skier, biker, builder
Hide and seek | leather | saddle, wallet, belt, boots, satchel, reins, sandal, jacket
It keeps your insides from getting out | skin | pear, drum, onion, sausage, mango, snake, peach, toad
Leave the stones outside, please | greenhouse | glass, pots, seeds, panes, warmth, vines, hose, tomato
Time for a little change | coins | mint, purse, jingle, slot, copper, toss, fountain, silver
It’s the little things | tiny | atom, flea, germ, crumb, pixel, speck, ant, gnat
Put the cart after it | horse | shoe, radish, power, play, back, chestnut, hair, race
Take these with a pinch | salty | tears, sea, pretzel, olive, bacon, sweat, anchovy, popcorn
No boys allowed | female | ewe, mare, hen, sow, doe, vixen, cow, lioness
Dinner takes a long time to go down | giraffe | neck, spots, tall, lanky, tongue, leaves, horns, safari
Catch me if you can hold me | slippery | eel, soap, ice, oil, slime, slope, seaweed, mud
Hug me very, very carefully | hedgehog | spines, curl, snout, slugs, hibernate, snuffle, ball, garden
Try to focus | lens | camera, telescope, glasses, eye, projector, monocle, goggles, webcam
My child was picked from my pocket | kangaroo | pouch, joey, bounce, outback, boxing, kick, hop, tail
I’ve got nerves of steel, and the rest too | robot | bolts, wires, beep, sensor, circuit, metal, motor, code
Who turned out the lights? | black | coal, raven, soot, panther, tar, ebony, crow, ink
Tearable, simply tearable | paper | ticket, napkin, origami, envelope, receipt, stamp, poster, tissue
Onwards, but mostly upwards | climb | ladder, stairs, tree, cliff, rope, mountain, fence, rigging
No pencil needed | draw | curtains, breath, crowd, bath, blank, card, attention, straws
Just add it, at the start | water | melon, fall, proof, lily, mark, cress, mill, slide
Don’t cut any corners | squares | chess, waffle, calendar, crossword, quilt, hopscotch, grid, tile
Round and round, and one sock short | laundry | suds, spin, rinse, hamper, stain, dryer, iron, load
Time to turn over a new leaf | pages | atlas, diary, novel, comic, website, passport, album, menu
Who’s that under there? | mask | surgeon, diver, actor, bandit, welder, superhero, fencer, ninja
It’s a bit of a reach | stretch | elastic, legs, truth, canvas, budget, tights, muscles, gum
We never go anywhere alone | groups | pride, flock, herd, swarm, pack, school, gaggle, litter
It’s all a job in the end | work | home, net, patch, team, clock, frame, guess, house
When I wave, a hundred people play | conductor | baton, podium, score, tempo, bow, cue, violins, beat
Waiter, what’s this fly doing? Backstroke | soup | broth, ladle, slurp, lentil, simmer, leek, spoon, croutons
I can repeat that. I can repeat that | parrot | perch, mimic, squawk, beak, cracker, feathers, macaw, cage
One sheep, two sheep, but not these | plurals | mice, geese, teeth, oxen, children, people, feet, women
Come and stay awake at my house | sleepover | pillow, giggles, secrets, snacks, films, dares, friend, whisper
Our feet come with built-in paddles | webbed | duck, gull, otter, beaver, platypus, goose, puffin, penguin
That’s how we roll | wheels | scooter, tractor, suitcase, wagon, skate, trolley, bus, unicycle
Now where did I last see it? | lose | temper, patience, weight, balance, count, way, tooth, voice
I’m in pieces; pull me together | jigsaw | edges, corners, picture, lid, sky, fit, missing, sort
No current events tonight | blackout | candle, matches, fuse, lantern, gloom, fumble, battery, hush
Do it before you leap | look | peek, glance, stare, gaze, squint, peer, glare, glimpse
The whole school lives in one glass room | aquarium | guppy, gravel, filter, bubbles, tank, algae, flakes, plants
Now you see my job, now you don’t | magician | wand, rabbit, doves, trick, sleeve, vanish, cards, cloak
Sorry, could you say that again? | loud | thunder, siren, drill, foghorn, firework, alarm, drums, scream
No corner to hide in | round | globe, marble, pea, coin, hoop, plate, moon, wheel
Blink and you’ll miss us | fast | cheetah, rocket, falcon, racehorse, sprinter, meteor, hare, jet
Get a grip! | handle | mug, door, broom, bucket, kettle, drawer, basket, spade
I go round all day for the daily grind | windmill | sails, grain, flour, breeze, sacks, stones, cogs, tower
I’ll get round to this riddle tomorrow | sloth | slow, hang, claws, doze, jungle, branch, toes, lazy
Every hero does it, and every piggy bank | save | money, time, face, energy, goal, file, seat, whales
Going round, but never in circles | spiral | seashell, galaxy, screw, vortex, tornado, staircase, fern, coil
Pull a few for me, would you? | strings | harp, puppet, apron, kite, cello, balloon, banjo, teabag
Somebody forgot the crayons | white | snow, milk, chalk, swan, salt, pearl, rice, dove
We get attached very easily | sticky | honey, glue, tape, syrup, toffee, resin, cobweb, jam
Made you look? Not a chance | eyes | needle, potato, storm, doll, statue, portrait, snowman, teddy
It takes an arm, but not a leg | throw | party, tantrum, dice, javelin, shadow, pebble, boomerang, dart
Cowardly? No, just sunny | yellow | lemon, canary, yolk, butter, daffodil, banana, mustard, corn
Full of hot air, and easily let down | inflatable | float, dinghy, raft, airbag, lung, blimp, armband, cushion
Soft in the head, and everywhere else | fluffy | cloud, chick, towel, lamb, pompom, bunny, duckling, slipper
Begin with a deep breath of it | air | port, lift, craft, tight, mail, plane, ship, field
My patients never say what’s wrong | vet | collar, fleas, puppy, kitten, clinic, paws, carrier, splint
I know all the short cuts | barber | razor, clippers, comb, chair, mirror, trim, beard, snip
Lend one to the front | hand | shake, bag, writing, some, stand, rail, made, cuff
They all end hook, line and sinker | fish | jelly, star, gold, cat, sword, cuttle, angel, puffer
Not a brain among them | head | nail, pin, lettuce, hammer, daisy, match, arrow, bed
Aren’t we all brilliant? | shine | gleam, glow, glint, sparkle, shimmer, twinkle, dazzle, beam
Nothing rhymes with us | orange | carrot, pumpkin, apricot, goldfish, marigold, amber, mango, fox
Two’s company, but we’re a crowd | three | tripod, trio, tricycle, triplets, clover, wishes, bears, trilogy
Weigh this one up | scales | trout, pianist, mermaid, bathroom, map, cobra, grocer, carp
Often seen, never spotted | stripes | zebra, tiger, wasp, referee, skunk, flag, badger, chipmunk
I’ll huff and I’ll puff | blow | bubble, kiss, whistle, nose, trumpet, raspberry, bugle, glass
Just chilling | cold | igloo, fridge, sorbet, frost, glacier, sleet, tundra, hail
My mouth is open and I repeat all you say | cave | bats, echo, damp, tunnel, paintings, dark, bear, drip
One thing on top of another | layers | onion, cake, rock, trifle, plywood, sandwich, pastry, soil
The white rabbit’s to-do list | hurry | dash, rush, scurry, bolt, sprint, hasten, zoom, scamper
You can see right through me | ghost | sheet, boo, haunt, chains, wail, spooky, pale, drift
Your delivery is topping | pizza | crust, cheese, slice, tomato, olives, basil, box, oregano
Hang on, there’s a catch | hook | pirate, angler, crane, crochet, hanger, curtain, song, boxer
We turn red, then let ourselves go | leaves | rake, rustle, maple, pile, autumn, crisp, swirl, veins
It’s what’s inside that doesn’t count | hollow | straw, bamboo, pipe, reed, macaroni, tube, flute, snorkel
Don’t just sit there, say something back! | answer | doorbell, phone, riddle, critics, question, call, text, quiz
For joy, or to conclusions | jump | leap, hop, vault, bound, spring, pounce, hurdle, skip
A match with two winners | wedding | bride, groom, vows, rings, aisle, bouquet, veil, confetti
Baby on board, or maybe just lunch | pouch | wallaby, koala, wombat, pelican, hamster, seahorse, possum, gopher
Too shy to come out | shell | snail, egg, walnut, taco, crab, turtle, oyster, peanut
Meet your match | burn | toast, calories, bridges, rubber, incense, coal, logs, fuel
Where love means nothing | tennis | serve, deuce, lob, volley, court, ace, rally, umpire
A hole in one is good news, except in socks | golf | tee, putter, birdie, bunker, fairway, club, green, swing
Every one of us is a hit | percussion | drum, gong, cymbal, bongo, triangle, chime, maraca, bell
Some toot, some butt | horns | rhino, taxi, goat, bison, truck, yak, band, unicorn
Strikes are welcome, if you can spare the time | bowling | pins, lane, gutter, alley, split, shoes, ball, frame
Hello from the seaside | waves | ocean, radio, sound, hair, light, surf, brain, crowd
Give it a snappy ending | break | record, promise, silence, habit, ice, rule, news, twig
A, E, I, O and U have the day off | vowels | rhythm, myth, gym, hymn, lynx, shy, spry, nymph
Check, please, mate! | chess | rook, bishop, pawn, knight, queen, gambit, board, castle
Tickled, every one of them | pink | flamingo, piglet, ham, shrimp, blush, tongue, salmon, gums
Put your best one forward | foot | print, path, step, note, stool, hill, hold, wear
Under pressure, we bounce back | springs | mattress, trampoline, sofa, stapler, clock, pen, peg, toaster
X is one, and it comes last | mark | land, trade, birth, bench, hall, post, ear, check
Why walk when you can sit? | ride | bicycle, camel, wave, pony, scooter, tram, unicycle, donkey
Wild addresses | homes | den, hive, burrow, nest, lodge, warren, web, roost
Thank ewe very much | wool | scarf, mitten, blanket, cardigan, tweed, yarn, shawl, sock
It takes two | pairs | socks, twins, gloves, skis, lungs, earrings, oars, cymbals
The rear comes first for once | back | pack, bone, ground, stage, stroke, lash, yard, flip
The coldest day of the week, by the sound | sundae | scoop, cherry, fudge, wafer, vanilla, cream, nuts, spoon
My best work is hanging around | painter | easel, palette, canvas, brush, smock, oils, sketch, studio
I always come to a sticky end | envelope | flap, stamp, address, seal, lick, letter, window, postmark
Same to you, coming or going | palindrome | kayak, level, radar, noon, refer, rotor, civic, peep
I went to bed fat and woke up fabulous | butterfly | chrysalis, nectar, wings, flutter, monarch, flit, larva, petal
We swing open and shut our case | hinges | gate, door, laptop, clam, glasses, locket, lid, shutter
I shoot up ladders when things heat up | firefighter | hose, siren, helmet, pole, blaze, hydrant, engine, smoke
Ouch! You should have worn mitts | hot | lava, oven, ember, iron, steam, kettle, grill, stove
Did a steamroller come by? | flat | pancake, paper, mat, tortilla, plain, card, coaster, flounder
Bend your knees first | heavy | anvil, whale, boulder, anchor, hippo, lead, barbell, safe
One good turn after another | spin | top, wheel, planet, dancer, tornado, propeller, coin, turbine
Spotted lying down, one after another | dominoes | tiles, dots, double, blank, topple, chain, row, six
Dark from the very start | night | mare, gown, cap, shade, owl, shift, watch, sky
Going out on a limb | branches | bank, library, elm, river, coral, antler, science, willow
Mostly holes, but a good catch | net | volleyball, goal, trawler, hammock, badminton, hoop, circus, spider
Forecast: wet at first | rain | bow, coat, forest, drop, water, cloud, gauge, dance
Underwear goes on last in my job | superhero | cape, mask, powers, villain, rescue, comic, tights, flying
It never drizzles but it does this | pour | cocoa, gravy, syrup, concrete, milk, custard, lemonade, juice
Out with the old | change | mind, subject, gear, channel, bulb, clothes, trains, sheets
It’s finished before it begins | over | hear, cast, take, due, flow, look, sleep, grown
Good things come to those I serve | waiter | tray, menu, tip, order, napkin, table, specials, apron
Order! And I don’t mean lunch | judge | gavel, robe, jury, verdict, trial, appeal, wig, law
Who’s that trip-trapping on my roof? | troll | bridge, goats, gruff, ugly, toll, stream, lurk, grumpy
Eight ways to clear a plate | eat | nibble, gobble, munch, devour, chomp, dine, graze, feast
My career is blooming | florist | roses, stems, ribbon, vase, bunch, tulips, wreath, ferns
An iron won’t always help | wrinkles | prune, raisin, linen, forehead, pug, elephant, shirt, grandpa
Home, until the tide comes in | sandcastle | bucket, spade, moat, turret, flag, beach, pat, crumble
The worst snacks for a library | crunchy | celery, carrot, cracker, apple, nachos, crouton, radish, popcorn
At the cutting edge, lawn included | blades | grass, skate, oar, fan, windmill, shoulder, blender, razor
We always come first, by one of these | nose | jet, rocket, clown, snowman, surfboard, reindeer, dog, blimp
Long, thin and all down your shirt | spaghetti | twirl, fork, sauce, meatball, strands, boil, pesto, slurp
Something wild is hiding inside us | animals | crate, beard, scowl, million, scatter, plant, steel, shape
Nothing to see here | invisible | air, wind, gravity, echo, oxygen, smell, time, thought
I could tell you my job, but then… | spy | code, disguise, agent, gadget, mission, secret, mole, bug
A hero’s first name | super | market, star, power, sonic, vision, glue, natural, nova
Small print for next year’s garden | seeds | melon, poppy, pumpkin, kiwi, tomato, fig, sunflower, pod
The early bird gets the ending | worm | earth, book, silk, glow, inch, tape, wood, meal
A warm welcome would ruin us | melt | butter, icicle, candle, cheese, glacier, sorbet, crayon, igloo
It has a point, and it’s ancient | pyramid | pharaoh, sphinx, sand, blocks, chamber, slopes, apex, mummy
Butterfingers need not apply | catch | cold, bus, thief, fish, drift, glimpse, fire, train
Sit in it until your fingers are raisins | bath | duck, plug, sponge, towel, soap, bubbles, soak, tub
It comes round, and then you’re older | birthday | cake, wish, cards, gifts, balloon, song, guests, icing
Have we all gone dotty? | spots | leopard, dice, domino, measles, cheetah, fawn, hyena, toadstool
Three hearts and so many hugs to give | octopus | ink, suckers, arms, beak, eight, squirt, clever, reef
Stressed? Turn around for desserts | backwards | drawer, straw, stops, lever, spoons, peels, wolf, pals
A sweet start, thanks to the hive | honey | comb, moon, dew, suckle, badger, bear, pot, mustard
Five more minutes, and one more chapter | bedtime | story, teddy, lullaby, kiss, yawn, tuck, quilt, dreams
Who did it? I haven’t the foggiest, yet | detective | clue, alibi, suspect, motive, case, witness, prints, hunch
Stuck for years at C, but loves R | pirate | parrot, patch, plank, hook, map, chest, ahoy, loot
Don’t lose them, people will talk | marbles | glass, swirl, flick, circle, bag, roll, shooter, clack
I’m moving stock, partner | cowboy | lasso, spurs, saddle, ranch, rodeo, cattle, boots, hat
A high flier, with strings attached | kite | breeze, park, diamond, reel, soar, tug, ribbons, tangle
One leg is enough to get there and back | hopscotch | chalk, squares, pebble, numbers, jump, toss, balance, turn
Has the cat got yours? | tongue | shoe, bell, flame, frog, buckle, snake, anteater, gecko
Beauty is only skin deep. Off with it! | peel | banana, onion, potato, sticker, orange, shrimp, mango, turnip
Dressed for dinner, and it’s fish again | penguin | waddle, ice, huddle, flippers, krill, chick, dive, colony
I take a flash photo, then I growl | storm | thunder, bolt, clouds, gale, hail, rumble, downpour, shelter
Small room, rub to enter | genie | lamp, wishes, three, master, bottle, puff, grant, magic
There’s no place like it, in the end | house | light, green, tree, ware, farm, boat, hen, club
Traffic you can spread | jam | berries, jar, sugar, sticky, toast, plums, apricot, label
One of my letters has nothing to say | silent | yolk, thumb, knot, wrist, island, ghost, castle, sign
Is there any space left at the end? | room | mush, class, bed, cloak, dining, elbow, show, leg
From the daily grind | flour | bread, noodle, scone, pastry, muffin, waffle, dumpling, pretzel
Take your choice | pick | lock, berry, team, daisy, pocket, fight, banjo, winner
Don’t pull that face! | sour | lemon, vinegar, lime, pickle, rhubarb, gooseberry, tamarind, cranberry
Call it one, in the end | day | birth, week, wedding, pay, school, some, mid, every
Cinderella is always last to arrive at it | ball | foot, meat, eye, odd, basket, moth, snow, volley
Grow up, will you? | babies | cub, foal, joey, calf, kid, gosling, lamb, puppy
Long overdue for a shave | whiskers | cat, seal, otter, lion, walrus, rabbit, hamster, rat
How’s the weather up there? | tall | giraffe, tower, redwood, giant, mast, steeple, crane, chimney
I count my work and fall asleep | shepherd | crook, flock, collie, lambs, whistle, fold, hills, fleece
It rises before all the others | sun | flower, burn, dial, beam, glasses, screen, roof, tan
Where there’s a will, it follows | way | high, rail, run, drive, motor, half, sub, gang
It’s about thyme | herbs | basil, mint, sage, dill, parsley, chives, oregano, rosemary
The street gets its marching orders | parade | floats, band, drums, banners, crowd, route, cheers, baton
Who? Who? Who works nights? | owl | hoot, talons, barn, mice, wise, swoop, tawny, pellet
Heads I win, tails it’s breakfast | flip | pancake, coin, switch, burger, page, mattress, calendar, lid
Bats do it all day | hang | picture, coat, laundry, hammock, wallpaper, mirror, bunting, swing
Put your foot down | pedals | bicycle, organ, harp, car, piano, loom, tricycle, truck
Why so sad? | blue | sky, denim, sapphire, ocean, cobalt, navy, jay, indigo
Please don’t ask me to blow on your soup | dragon | scales, hoard, flames, wings, lair, claws, gold, legend
An in-tents experience | camping | pegs, stove, mallet, canvas, poles, embers, mat, lantern
It’s where they come from, deep down | roots | tooth, hair, oak, family, weed, word, mangrove, tulip
We’re all a bit down lately | fall | leaves, rain, night, dominoes, sleet, acorns, meteor, curtain
A very long run for a very small necklace | marathon | miles, medal, blisters, pace, bib, finish, cramp, water
It’s cheap, they say, and here’s plenty | talk | chat, mumble, whisper, babble, jabber, mutter, drawl, lecture
Turn over now, and no talking | exam | desks, clock, essay, nerves, pencil, grade, silence, paper
A horse with a point to make | unicorn | horn, mane, rainbow, myth, hooves, sparkle, white, gallop
This list is driving me… | nuts | almond, cashew, pecan, hazel, pistachio, macadamia, peanut, pine
I’d come faster, but I’m moving house | snail | shell, slime, trail, feelers, lettuce, slow, coil, glide
The light’s on only when you’re looking | fridge | magnets, milk, hum, chill, leftovers, door, shelf, eggs
A pressing matter | buttons | remote, blouse, mouse, belly, cardigan, phone, radio, joystick
Your number’s up, and you’re delighted | bingo | caller, balls, grid, line, prize, shout, marker, hall
Mountain with a short temper | volcano | lava, crater, ash, magma, erupt, vent, cone, dormant
A top story, seldom visited | attic | rafters, trunk, cobweb, ladder, dust, albums, cradle, boxes
Knot a problem | tie | laces, ribbon, scarf, apron, bow, rope, sash, bonnet
Big shoes to fill, and a funny way to do it | clown | wig, nose, pie, honk, makeup, unicycle, pranks, baggy
My career is going round in circles | potter | clay, wheel, kiln, glaze, vase, bowl, mug, shape
Bit by bit, and not in a day | build | nest, bridge, muscle, trust, dam, empire, campfire, wall
I gave a dam, and then another | beaver | lodge, gnaw, logs, river, teeth, paddle, sticks, fur
Hold on to me, I’m on your shoulder | strap | satchel, sandal, handbag, camera, backpack, overalls, watch, sling
Find me on the web | spider | silk, fangs, fly, spin, legs, dangle, corner, thread
Who knows? The nose knows | smelly | skunk, socks, garlic, manure, drain, compost, cheese, armpit
They keep you on your toes | ballet | tutu, slippers, swan, pirouette, tights, leap, bun, stage
Ahoy! Dry ground at last | land | wonder, main, wet, dream, home, grass, fairy, waste
Which of us gives the best hug? | arms | octopus, starfish, sofa, robot, galaxy, sloth, jacket, gorilla
All work and none of this is dull | play | chess, violin, prank, tennis, role, tag, cello, cards
Fishermen, wizards and directors all do it | cast | spell, shadow, vote, net, doubt, actor, anchor, glance
Fifty thousand workers, all unpaid | beekeeper | veil, smoke, hive, gloves, honey, wax, swarm, frames
We all go out with a bang | pop | balloon, corn, cork, bubble, cracker, ears, gum, cap
Think outside it, afterwards | box | lunch, tool, match, letter, chatter, mail, sand, gear
A breezy introduction | wind | mill, pipe, swept, chime, sock, surfer, break, tunnel
Current affairs | electric | eel, guitar, toaster, fence, lightning, razor, tram, fan
I just need a little space | astronaut | helmet, orbit, rocket, visor, float, capsule, moon, suit
My job is beneath me | miner | coal, shaft, ore, seam, cart, canary, shovel, pit
I burst out when the film gets going | popcorn | kernel, butter, salt, bucket, cinema, fluffy, caramel, crunch
I always strike while it’s hot | blacksmith | anvil, forge, hammer, tongs, bellows, iron, sparks, soot
It’s fine to go under in this business | submarine | periscope, sonar, hatch, crew, depth, hull, dive, ballast
A cool opening | ice | cream, cube, rink, skate, hockey, age, pack, breaker
Oops, oops and six more oopses | mistake | blunder, slip, error, gaffe, typo, fumble, goof, lapse
A hot start | fire | work, guard, place, wood, fighter, proof, engine, drill
Put the kettle on first | tea | pot, spoon, cup, bag, towel, leaf, party, strainer
It’s all between the lines | read | novel, palm, lips, mind, map, music, menu, comic
The older I get, the shorter I grow | candle | wick, flame, drip, flicker, holder, glow, snuff, scented
Mix all the paints and this is what you get | brown | mud, cocoa, coffee, chestnut, toast, acorn, gravy, cinnamon
Caught blushing | red | ruby, cherry, tomato, poppy, ketchup, radish, garnet, strawberry
A pressing need for a hug | squeeze | lemon, sponge, toothpaste, accordion, hand, orange, mop, tube
Is it envy, or do they always look like that? | green | pea, frog, lime, emerald, moss, spinach, jade, clover
I never could find shoes to fit | mermaid | tail, comb, pearls, lagoon, singing, siren, coral, shells
She’s top of the class in spelling | witch | broom, cauldron, cat, wart, cackle, potion, toad, hex
Frosty the first word | snow | flake, drift, man, storm, drop, shoe, board, globe
I came, I sawed, I made a table | carpenter | chisel, plane, nails, timber, clamp, joint, bench, glue
Ouch! That smarts | sting | wasp, nettle, jellyfish, scorpion, hornet, bee, soap, insult
All dressed up and stuck in the mud | scarecrow | straw, pole, patches, hat, field, twine, sack, rags
What a waist! | belt | karate, asteroid, conveyor, seat, jeans, boxer, robe, cowboy
Are they all engaged? | rings | tree, circus, binder, onion, target, planet, gymnast, bride
Three feet behind | yard | court, farm, barn, vine, junk, dock, school, church
Ninety minutes of telling tales on players | referee | whistle, foul, penalty, rules, offside, replay, coin, warning
What goes down must come up | bounce | ball, kangaroo, pogo, trampoline, putty, hail, flea, bunny
A thousand stories on one floor | library | shelves, loan, hush, books, fines, stamp, novels, return
I only go out when everyone else stays in | umbrella | ribs, handle, drizzle, fold, canopy, gust, drips, open
An inside job | organs | heart, liver, lung, kidney, brain, stomach, spleen, bladder
Each ends with a tweet | bird | humming, black, love, song, mocking, early, blue, jail
Stuck in the middle at lunchtime | sandwich | bread, ham, filling, crusts, pickle, mustard, club, layers
Don’t judge the ending by its cover | book | note, cook, text, story, sketch, guide, year, log
Fee, fi, and so forth | giant | beanstalk, harp, goose, stomp, huge, boots, clouds, stride
A tall building that gives you a wink | lighthouse | beam, rocks, keeper, lens, spiral, fog, lamp, gulls
All this, and never out of breath | run | bath, errand, business, risk, fever, race, marathon, country
A little girl was famous for her red one | hood | cobra, parka, cloak, monk, sweatshirt, raincoat, poncho, stove
Please don’t throw stones | glass | window, marble, mirror, jar, bulb, prism, goblet, aquarium
It comes between ready and go | set | table, alarm, trap, example, date, sail, goal, timer
Starting from scratch | claws | kitten, lobster, eagle, bear, mole, crab, tiger, falcon
Too tired to stand up by itself | bicycle | pedals, chain, saddle, bell, spokes, brakes, pump, gears
We used to be longer | shortened | fridge, gym, lab, flu, rhino, exam, photo, hippo
First, have a look with it | eye | brow, lash, lid, sight, witness, liner, patch, socket
If you can’t do it to them, join them | beat | drum, eggs, rival, rug, record, batter, clock, odds
We work the late shift | nocturnal | owl, bat, moth, badger, firefly, possum, hedgehog, aardvark
Please stay on the line | hold | hands, breath, tongue, meeting, grudge, horses, baby, door
Where every holiday is terminal | airport | gate, runway, luggage, pilot, delay, customs, tower, lounge
Put away your wallet, mostly | pay | attention, visit, respect, bill, rent, fine, compliment, fare
Take them one at a time | steps | ladder, dance, recipe, porch, pyramid, tango, stairs, waltz
Tickled? It’s all down to us | feathers | pillow, quill, duster, parrot, arrow, hen, duvet, emu
Open with a wave | sea | weed, shell, horse, gull, sick, food, side, shore
I knead the money | baker | dough, oven, loaves, yeast, apron, buns, flour, dawn
Look both ways, and don’t be angry | cross | road, fingers, legs, river, border, bridge, eyes, ocean
All aboard at the stern! | ship | friend, space, hard, champion, member, owner, steam, flag
Dawn has one. So does an old teacup | crack | code, joke, walnut, egg, whip, riddle, knuckle, case
Act as if you had nothing to say | charades | mime, guess, gesture, title, teams, syllable, clue, nod
What finders do | keep | secret, diary, promise, calm, score, watch, quiet, bees
Magnets find us attractive | steel | nail, girder, staple, sink, screw, bolt, spring, rail
A short one gets you there sooner | cut | corners, hair, cake, class, costs, grass, cards, ribbon
Don’t sneeze, or we’re off | light | feather, bubble, dust, petal, confetti, fluff, pollen, tissue
Running on empty? Pay up! | charge | phone, battery, laptop, tablet, fee, camera, toll, scooter
What onions make you do | cry | sob, weep, wail, bawl, blubber, whimper, snivel, howl
Time to reflect | shiny | medal, foil, chrome, sequin, tinsel, glitter, satin, trophy
Start at the bottom | under | wear, dog, stand, ground, cover, line, arm, growth
Business is only sew-sew | tailor | needle, chalk, hem, tape, pins, cloth, thimble, lapel
Raw talent, on a roll | sushi | rice, seaweed, salmon, ginger, soy, tuna, wasabi, vinegar
Excuse me, Moon, you’re in the way | eclipse | shadow, sun, corona, total, partial, glasses, dark, rare
We can’t give you a straight answer | curved | banana, rainbow, arch, boomerang, smile, crescent, hook, tusk
Laying it on thick, far and wide | spread | jam, cheer, wings, germs, butter, word, blanket, manure
Knock on us for luck | wood | plank, oar, barrel, clog, pencil, cabin, crate, fence
X marks the winner | election | ballot, vote, booth, poll, speech, party, tally, posters
He only came for the winter | snowman | carrot, coal, scarf, twigs, buttons, pipe, roll, melt
I packed my nose and never forgot it | elephant | trunk, tusks, ears, herd, trumpet, wrinkles, calf, memory
It always runs out at the end | time | bed, life, lunch, over, half, tea, show, mean
Go on, stick yours out | neck | bottle, guitar, giraffe, swan, shirt, vase, violin, ostrich
I run all night and get nowhere, cheeky me | hamster | wheel, cage, pouches, seeds, nibble, tubes, bedding, pet
A hit parade | strike | match, pose, deal, gold, chord, gong, balance, bargain
A pain in the neck, and never up for lunch | vampire | fangs, cape, garlic, bats, count, castle, bite, pale
We bloom in the sky and the dog hates us | fireworks | rocket, fuse, sparkler, whoosh, night, dazzle, crackle, gasp
There’s nothing in it, and that’s the idea | holes | sieve, bagel, golf, button, cheese, net, sponge, recorder
Don’t come in, I’m dressing! | salad | lettuce, radish, cucumber, toss, oil, tongs, cress, celery
Put your thinking one on | cap | chimney, toothpaste, acorn, mushroom, swimmer, jockey, graduate, marker
Get real! Sorry, we can’t | mythical | unicorn, dragon, yeti, troll, phoenix, elf, griffin, centaur
All the time, in perfect chime | rhyme | true, glue, through, two, zoo, chew, you, queue
Just right, said the little burglar | porridge | oats, bears, bowl, lumps, milk, honey, stir, hot
Start where the castles wash away | sand | paper, pit, storm, bank, dune, piper, blast, bar
The best medicine, in eight doses | laugh | giggle, chuckle, cackle, guffaw, titter, chortle, snort, hoot
Pushing will get you nowhere | pull | leg, muscle, prank, wagon, weeds, lever, strings, tooth
When red met blue | purple | plum, foxglove, lavender, amethyst, violet, lilac, iris, heather
They all walk the plank in the end | board | cup, key, card, skate, surf, dash, clip, chess
Horses that never win the race | carousel | ponies, organ, ride, whirl, fair, brass, ticket, music
No vacancies, unless you say neigh | stable | hay, stall, bridle, mare, manger, trough, foal, groom
Forty winks, five apiece | sleep | doze, nap, snooze, slumber, siesta, drowse, hibernate, rest
I’m always looking down in the mouth | dentist | drill, floss, filling, rinse, molar, cavity, gums, braces
Our mistakes bounce right off | rubber | eraser, hose, band, glove, duck, ball, boots, stamp
`,
  },
];
