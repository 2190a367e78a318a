# The words of assets/base.toml.
content-dagger = dague
content-sword = épée
content-shield = bouclier
content-human = humain
content-orc = orque
content-troll = troll
content-tauren = tauren
content-eye-colour = couleur des yeux
content-ear-size = taille des oreilles
content-favourite-beer = bière préférée
content-horn-size = taille des cornes
content-blue = bleus
content-green = verts
content-brown = marron
content-grey = gris
content-hazel = noisette
content-ordinary = ordinaire
content-glutton = glouton
content-playful = joueur
content-legendary = légendaire

# Les mots de assets/picnic.toml.
content-dreamer = rêveur
content-scrounger = chapardeur
content-sociable = sociable
content-sleepy = dormeur
