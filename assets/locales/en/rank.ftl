# The campaign's ranks.
rank-title = Ranks
rank-about = Each rank adds a rule to those before it. A win on normal opens the next.
rank-number = rank { $rank }
rank-plain = The plain campaign
rank-adds = Rank { $rank } adds { $rule }
rank-another = Another rank…
rank-closed = Win at rank { $rank } first, with no hint and no retry.
rank-opened = Rank { $rank } opens!
rank-in-force = Also in force: { $names }.

# Each rule's name, then its clause. `$n` is its figure in assets/campaign/ranks.toml.
rank-lean-wages = Lean Wages
rank-lean-wages-rule = each dawn pays only { $n } coins
rank-dear-stone = Dear Stone
rank-dear-stone-rule = the mason asks { $n } more each time
rank-cheap-post = Cheap Post
rank-cheap-post-rule = a letter pays only { $n } coins
rank-foul-weather = Foul Weather
rank-foul-weather-rule = { $n } storms will hit the pets
rank-short-days = Short Days
rank-short-days-rule = the hero has only { $n } steps a day
rank-empty-coffers = Empty Coffers
rank-empty-coffers-rule = the town starts with only { $n } coins, besides its kit's
rank-bare-stalls = Bare Stalls
rank-bare-stalls-rule = the market has only { $n } units
rank-red-tape = Red Tape
rank-red-tape-rule = a stamp takes { $n } letters
rank-old-wall = Old Wall
rank-old-wall-rule = the wall is whole at { $n }
rank-proud-heralds = Proud Heralds
rank-proud-heralds-rule = a crest takes { $n } charters of its build
