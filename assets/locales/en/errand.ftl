# An errand has a title, `errand-ID`, and a reward, `errand-ID-reward`.
errand-camp = Burn the camp
errand-captive = Free the captives
errand-fetch = Fetch the parcel
# An errand's title has at most 18 columns. Its reward is one short sentence, for the hero's map.
errand-by = { $title }, by day { $day }. It wins { $charter }

# The stories. A lapse and an epilogue have at most 76 columns.
errand-dumont = Dumont's canary
errand-dumont-reward = It wins the rare charter “{ $perk }”.
errand-dumont-asks = Dumont asks: “My canary flew off. I don't dig without her.”
errand-dumont-thanks = Dumont: “There's my girl. Now we go deep.”
errand-dumont-lapsed = Dumont leaves the cage open, just in case.
errand-dumont-epilogue = Dumont and the canary have not come up since. Both are said to sing.

errand-faure = Faure's sky iron
errand-faure-reward = It wins the rare charter “{ $perk }”.
errand-faure-asks = Faure asks: “A lump of iron fell from the sky. I want to hit it.”
errand-faure-thanks = Faure: “It hits back! Oh, this is an anvil.”
errand-faure-lapsed = Faure hits ordinary iron, and her heart is not in it.
errand-faure-epilogue = Faure's anvil glows at night. The street has given up on candles.

errand-garcia = Garcia's notebook
errand-garcia-reward = It wins the rare charter “{ $perk }”.
errand-garcia-asks = Garcia asks: “I did not lose my notebook. Please find it.”
errand-garcia-thanks = Garcia: “You read it? Then you may as well use it.”
errand-garcia-lapsed = Garcia denies that there ever was a notebook.
errand-garcia-epilogue = Garcia was given a medal. Nobody saw her collect it.

errand-klein = Klein's pendulum
errand-klein-reward = It wins the rare charter “{ $perk }”.
errand-klein-asks = Klein asks: “They stole the tower's pendulum. It is always noon.”
errand-klein-thanks = Klein: “Tick. And, at last, tock.”
errand-klein-lapsed = It is still noon on Klein's tower. He is right once a day.
errand-klein-epilogue = Klein's clock keeps such good time that the sun is set by it.

errand-leroy = Leroy's bugle
errand-leroy-reward = It wins the rare charter “{ $perk }”.
errand-leroy-asks = Leroy asks: “Left my bugle on the field! They only come to that!”
errand-leroy-thanks = Leroy: “Hear that? Boots! They remember!”
errand-leroy-lapsed = Leroy whistles the muster every morning. One dog comes.
errand-leroy-epilogue = Leroy still sounds the bugle at five. The town has almost forgiven him.

errand-martin = Martin's leaven
errand-martin-reward = It wins the rare charter “{ $perk }”.
errand-martin-asks = Martin asks: “Gran's leaven is at the old mill, all alone, love.”
errand-martin-thanks = Martin: “It's alive! Light the other oven!”
errand-martin-lapsed = Martin's bread is flat, and so is Martin.
errand-martin-epilogue = Martin has named a bun after you. It is mostly butter.

errand-novak = Novak's moonwort
errand-novak-reward = It wins the rare charter “{ $perk }”.
errand-novak-asks = Novak asks: “Moonwort is in flower, dear, and my knees are not.”
errand-novak-thanks = Novak: “Roots and all! It will take by morning.”
errand-novak-lapsed = The moonwort is over. Novak says that there is a tea for that too.
errand-novak-epilogue = Novak's garden has climbed the wall. Nobody has sneezed since.

errand-petit = Petit's tin key
errand-petit-reward = It wins the rare charter “{ $perk }”.
errand-petit-asks = Petit asks: “I built an army, and dropped the key that winds it!”
errand-petit-thanks = Petit: “Stand back! I never taught them to stop!”
errand-petit-lapsed = Petit's tin soldiers stand in the window, one foot in the air.
errand-petit-epilogue = Petit's tin army marched off eastwards. It sends postcards.

errand-rossi = Rossi's ledger
errand-rossi-reward = It wins the rare charter “{ $perk }”.
errand-rossi-asks = Rossi asks: “My ledger fell off the cart. So many people owe me!”
errand-rossi-thanks = Rossi: “Every debt! And a share for you, partner.”
errand-rossi-lapsed = Everyone tells Rossi that they have already paid.
errand-rossi-epilogue = Rossi sells pieces of the wall. He has sold it twice over.

errand-silva = Silva's axe
errand-silva-reward = It wins the rare charter “{ $perk }”.
errand-silva-asks = Silva asks: “Axe. Woods. Please.”
errand-silva-thanks = Silva: “Good.” It is his longest speech this year.
errand-silva-lapsed = Silva says nothing about the axe, at length.
errand-silva-epilogue = Silva planted an oak for each that he felled, and was seen to smile.

errand-weber = Weber's silk
errand-weber-reward = It wins the rare charter “{ $perk }”.
errand-weber-asks = Weber asks: “Tell no one, but the marsh spiders spin pure mist.”
errand-weber-thanks = Weber: “Now where did I put it? That is how good it is.”
errand-weber-lapsed = Weber has told everyone who did not fetch her silk.
errand-weber-epilogue = Weber wears her cloak of mist to every party, and hears everything.

errand-zola = Zola's annals
errand-zola-reward = It wins the rare charter “{ $perk }”.
errand-zola-asks = Zola asks: “The annals were looted. They prove me right.”
errand-zola-thanks = Zola: “Page ninety. There. I shall be gracious.”
errand-zola-lapsed = Zola is rewriting the annals from memory, and comes out of it well.
errand-zola-epilogue = Zola wrote the history of the siege. You are in a footnote.
