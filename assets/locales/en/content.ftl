# The words of assets/base.toml.
content-dagger = dagger
content-sword = sword
content-shield = shield
content-human = human
content-orc = orc
content-troll = troll
content-tauren = tauren
content-eye-colour = eye colour
content-ear-size = ear size
content-favourite-beer = favourite beer
content-horn-size = horn size
content-blue = blue
content-green = green
content-brown = brown
content-grey = grey
content-hazel = hazel
content-ordinary = ordinary
content-glutton = glutton
content-playful = playful
content-legendary = legendary

# The words of assets/picnic.toml.
content-dreamer = dreamer
content-scrounger = scrounger
content-sociable = sociable
content-sleepy = sleepy
