# The campaign's ranks.
rank-title = Ranks
rank-about = Each rank adds a rule to those before it, and makes raiders tougher. A win on normal opens the next.
rank-number = rank { $rank }
rank-plain = The plain campaign
rank-adds = Rank { $rank } adds { $rule }
rank-another = Another rank…
rank-closed = Win at rank { $rank } first, with no hint and no retry.
rank-opened = Rank { $rank } opens!
rank-in-force = Also in force: { $names }.

# Each rule's name, then its clause.
rank-early-shamans = Early Shamans
rank-early-shamans-rule = shamans come from night 3, with full-sized raids
rank-no-retreat = No Retreat
rank-no-retreat-rule = marauders never flee, and strike twice at first
rank-scouts = Scouts
rank-scouts-rule = every sort of raider may come from night 2
rank-long-grudges = Long Grudges
rank-long-grudges-rule = the price of a dare climbs three times as fast
rank-sappers-guild = Sappers' Guild
rank-sappers-guild-rule = sappers come often, and in greater numbers
rank-second-lieutenant = Second Lieutenant
rank-second-lieutenant-rule = the lieutenant brings a larger guard, and is back on night 8
rank-hit-and-run = Hit and Run
rank-hit-and-run-rule = raiders stay for two exchanges, not three
rank-poisoned-blades = Poisoned Blades
rank-poisoned-blades-rule = the raiders' blows ignore half your protection
rank-last-breath = Last Breath
rank-last-breath-rule = a wounded raider strikes much harder
rank-censor = The Censor
rank-censor-rule = where a leader stands, your first charter does not fire
