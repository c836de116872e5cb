import type { WordList } from '../domain/game/deck.ts';

/** Model-written. Challenge links depend on every word and its place: see docs/reference/formats.md. */
export const list: WordList = {
  themes: {
    animals: `
      alpaca antelope badger bear beaver beetle bison buffalo butterfly calf camel cheetah chick
      chicken crab crocodile crow deer dinosaur dolphin donkey duck eagle elephant falcon ferret
      fish flamingo frog gecko giraffe goat goldfish goose gorilla hamster hedgehog hippo horse
      jellyfish kangaroo kitten koala lamb leopard lion lizard llama lobster mole monkey moose
      moth mouse octopus ostrich otter panda parrot penguin pigeon pony puppy rabbit reindeer
      rhino robin seal shark sheep sloth snail snake sparrow spider squirrel swan tiger toad
      turtle walrus whale wolf zebra`,
    food: `
      almond apple apricot avocado bagel banana bean berry biscuit bread breakfast broccoli
      burger butter cabbage cake carrot celery cereal cheese cherry chocolate cinnamon coconut
      cookie corn cream cupcake curry custard dinner dumpling flour fruit garlic ginger gravy
      honey jelly juice ketchup kiwi lemon lemonade lentil lettuce lime lunch mango melon milk
      mint muffin mushroom mustard noodle olive onion orange pancake pasta peach peanut pear
      pepper pineapple pizza plum popcorn potato pudding pumpkin radish raisin rice salad salt
      sandwich soup spinach sugar toast tomato waffle walnut`,
    nature: `
      acorn autumn bamboo beach blossom branch breeze cactus cave cliff cloud clover coast comet
      coral daffodil daisy dawn desert earth fern field flower forest frost galaxy glacier hail
      hill iceberg icicle island jungle lake leaf lightning lily maple meadow moon moss mountain
      night ocean pebble petal pine planet pond poppy puddle rain rainbow river rock root rose
      sand seed shadow shell snow snowflake spring star stone storm stream summer sunflower
      sunrise sunset thunder tree tulip valley volcano water waterfall wave willow wind winter`,
    home: `
      apron armchair attic aunt baby basket bath bedroom belt blanket boot bottle bowl broom
      brother brush bucket button candle carpet ceiling chair chimney clock coat cousin cupboard
      curtain cushion daughter door drawer dress family father fence floor fork fridge garage
      garden glove grandma grandpa hall house jacket jeans kettle kitchen ladder lamp mirror
      mitten mother oven pillow plate pocket roof sandal scarf shelf shirt shoe shower sink
      sister skirt slipper soap sock sofa spoon stairs sweater table teapot toothbrush towel
      umbrella uncle vase wall window`,
    play: `
      alphabet ball balloon baseball basketball block book bubble card cello chalk chess choir
      crayon cricket dance desk dice doll domino drawing drum eraser flute football friend game
      glue goal golf guitar harp hockey homework hoop hopscotch jigsaw judo jump karate kite
      lesson letter magic marble mask maze medal melody music notebook number paint paper party
      pencil piano picture poem puppet puzzle race recorder riddle robot rugby ruler school
      scissors seesaw skate slide song sticker story swim swing team teddy tennis trophy trumpet
      violin whistle`,
    town: `
      actor airport ambulance artist astronaut baker bakery bank barber bench bicycle boat
      bridge builder canoe castle chef cinema circus city clown crane dentist doctor driver
      engine factory farm farmer ferry fountain gardener helicopter hospital hotel judge kayak
      library lighthouse market mayor mechanic motorbike museum nurse office painter palace park
      pilot plane plumber police port railway restaurant road rocket sailor scientist scooter
      ship shop singer square stadium station statue street submarine tailor taxi teacher tower
      tractor train tram truck tunnel village waiter windmill yacht`,
  },
  blocked: `
    anal anus arse ass bastard bellend bitch blowjob bollock boner boob bugger bukkake bum chink
    choad clit cock coon crap cum cunt dago damn darkie dick dildo dyke erotic fag fanny fap
    fart fck felch fellatio fetish fuck fuk gook gyp handjob hentai homo honky hooker horny
    incest jap jerkoff jizz kike kkk knob labia lesbo milf minge molest mong nazi negro nigga
    nigger nipple nonce nude orgasm orgy paedo paki pedo penis perv pimp piss poof porn prick
    pube pussy raghead rape rapist retard rimjob scrotum semen sex shag shit skank slag slut
    smut spastic spaz sperm spic spunk testicle tit tosser tranny turd twat vagina vulva wank
    wetback whore wog wop wtf xxx`,
};
