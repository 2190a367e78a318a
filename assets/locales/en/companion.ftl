# Its mood, on the title screen and in `status`
companion-mood-asleep = { $name } is asleep
companion-mood-happy = { $name } is happy
companion-mood-content = { $name } is content
companion-friendship = { $days ->
        [one] friends since today
       *[other] { $days } days of friendship
    }
companion-greets = { $name }: “{ $words }”

# What it says. Each fits 40 columns.
companion-hour-dawn = You're up with the birds!
companion-hour-morning = Good morning! The dew is all mine.
companion-hour-afternoon = Is it teatime? It feels like teatime.
companion-hour-evening = Good evening. Look, the sky is pink.
companion-hour-night = Shh. The stars are out.
companion-season-winter-0 = I caught a snowflake. It left.
companion-season-winter-1 = Winter! I am twice as fluffy.
companion-season-winter-2 = Cold nose. Feel!
companion-season-spring-0 = Spring! Everything tickles.
companion-season-spring-1 = There's a petal on your head.
companion-season-spring-2 = The hedge is full of eggs.
companion-season-summer-0 = Summer. I have melted a little.
companion-season-summer-1 = I'm sharing my shade with a beetle.
companion-season-summer-2 = The strawberries? What strawberries?
companion-season-autumn-0 = Autumn! Every leaf goes crunch.
companion-season-autumn-1 = I hid a chestnut. From myself.
companion-season-autumn-2 = The wind took my best leaf.
companion-chat-0 = Oh, it's you! Good.
companion-chat-1 = I saved you the sunny spot.
companion-chat-2 = I counted the clouds. Lots.
companion-chat-3 = A snail went by. Big day.
companion-chat-4 = I was just thinking of you.
companion-chat-5 = Shall we do nothing together?
companion-chat-6 = The grass is extra soft today.
companion-chat-7 = I dreamt that I was a teapot.
companion-chat-8 = I know a joke. No, it's gone.
companion-chat-9 = You smell of adventure. And toast.
companion-away-0 = { $days } days! I had a lovely long nap.
companion-away-1 = { $days } days of news! Mostly about snails.
companion-away-2 = { $days } days, and you haven't changed a bit.
companion-played-hero = Treasure! Did you bring me any?
companion-played-arena = You held the wall! I cheered.
companion-played-colony = A picnic! Were there any crumbs?
companion-played-mail = All those letters! Any for me?
companion-played-puzzle = That puzzle made my ears spin.
companion-played-town = The whole town is talking about you.
companion-played-lost = That was a hard game. Have a hug.

# What a day's visit brings
companion-thing-mushroom = { $name } has grown you a mushroom. Each day's visit brings something new.
companion-thing-snail = { $name } has invited a snail to stay. It may take a while to unpack.
companion-thing-big-kite = { $name } has made a kite, and tied it to the hedge.
companion-thing-pond = { $name } has dug a pond. The duck came by itself.
companion-thing-butterfly = A butterfly has followed { $name } home.
companion-thing-gnome = { $name } has found a gnome, who is a very good listener.
companion-thing-lantern = { $name } has put up a lantern, so that you can always find the gate.
companion-thing-rainbow = { $name } has talked a rainbow into staying.
companion-thing-hedgehog = { $name } has a new friend, a hedgehog. They do not hug.
companion-thing-bird = { $name } has shared a biscuit with a robin, who now lives here.
companion-thing-sunflower = The seed that { $name } sat on has come up: a sunflower.
companion-thing-beehive = { $name } has built a hive, and is waiting beside it with a spoon.
companion-trick-leap = { $name } has learnt a trick: the great leap.
companion-trick-headstand = { $name } has learnt a trick: the headstand.
companion-trick-juggle = { $name } has learnt to juggle, and hardly ever eats the cake.
companion-trick-roll = { $name } has learnt a trick: the somersault.
companion-trick-sing = { $name } has learnt a song. It has one word, and that is your name.
companion-trick-fly = { $name } has learnt to fly. The balloon only helps a little.
companion-gift-letter = { $name } has put a letter in your mailbox.
companion-gift-pennant = { $name } has sewn one more pennant for the bunting.

# Its letters
companion-letters = Your mailbox
companion-letter-1 = Dear you, this is my first letter. The postman says that they go further with a stamp, but you are just here. I like it when you are just here.
companion-letter-2 = I have been to the end of the garden. There is a hedge. I have also been to the other end. You will never guess.
companion-letter-3 = I asked the gnome what he thinks of you. He was speechless. So am I, often.
companion-letter-4 = Do you remember when I was an egg? I don't, but they tell me that you were very patient, and that I was very round.
companion-letter-5 = I was going to send you a biscuit with this letter. Please find enclosed the crumbs.
companion-letter-6 = The snail has finished unpacking. We had a party. He arrived as it ended, and says that it was the best he has ever been to.
companion-letter-7 = I heard the raiders at the wall, and I was not frightened at all. I only got under the mushroom to keep it company.
companion-letter-8 = A poem. The grass is green, the duck is too (he fell in the weed), and I like you.
companion-letter-9 = When you are off somewhere, I think: how nice, somewhere has got you for a bit. Then I have a nap.
companion-letter-10 = I have made a list of my favourite things. One: you. Two: cake. Three: you, with cake.
companion-thanks = I have counted our days on my toes, and then on the duck's. There are { $days }. I liked every one.
