example-title = Examples
example-intro = Each example shows some base rules, one step a key, in a scratch Workshop. Yours is not touched.
example-leave = Leave the examples
example-step = Example: step { $step } of { $steps }
example-scratch = Scratch Workshop
example-more = more examples
example-export = The exported sheet
example-taken-over = This scratch Workshop is yours to play with. Nothing in it is saved, and the menu leads back.
example-about = A guided example. Each step runs real commands, and says what to notice. Any move of your own takes over.
example-key-step = next step
example-key-step-help = Take the next step
example-key-take-over = take over
example-key-take-over-help = Go on by yourself from here

example-statuses = Statuses and refusals
example-statuses-0 = A hero's status decides what it may do, and a refusal changes nothing.
example-statuses-1 = A new character is offline. Aria has { $hp } hit points.
example-statuses-2 = Offline, she can only connect.
example-statuses-3 = Online, she can do anything.
example-statuses-4 = She walks { $x } east and { $y } north. The journal notes it, with the time.
example-statuses-5 = She enters combat.
example-statuses-6 = Nobody can disconnect from a fight.
example-statuses-7 = Negative damage is refused: turning it into nothing would hide the mistake.
example-statuses-8 = Hit points stop at { $hp }, and then she is KO.
example-statuses-9 = A KO character cannot move.
example-statuses-10 = Healing wakes her, online. Hit points stop at { $hp }.

example-bag = The bag
example-bag-0 = Weights are exact to two decimals, so a full bag is exactly full.
example-bag-1 = Aria's bag holds { $capacity } kg.
example-bag-2 = It now weighs { $load } kg.
example-bag-3 = { $load } kg: a load equal to the capacity is fine.
example-bag-4 = One hundredth more is refused.
example-bag-5 = Names match whatever their case. The load is { $load } kg.
example-bag-6 = She cannot drop what she does not carry.

example-messages = Messages and ping
example-messages-0 = A message needs both characters not to be offline.
example-messages-1 = Alice is online, and Bob is not.
example-messages-2 = Bob is offline, so the message is refused.
example-messages-3 = Bob connects.
example-messages-4 = Alice's journal has the message that she sent.
example-messages-5 = Bob's journal has it too, as received.
example-messages-6 = A ping gives a simulated latency, from the game's own dice.

example-json = A JSON round trip
example-json-0 = A character exports to JSON and imports again whole. This example writes no file.
example-json-1 = Aria has { $hp } hit points, and carries { $load } kg.
example-json-2 = That sheet holds all of her: her id, her bag and her journal.
example-json-3 = Then things go badly: { $hp } hit points, and no rope.
example-json-4 = The sheet has her id, so it replaces her: { $hp } hit points and { $load } kg again.
example-json-5 = A sheet written by hand needs only a name and hit points: here, { $hp }.
example-json-6 = A sheet is checked against the rules like anything else.

example-blows = First blows
example-blows-0 = A blow takes the attacker's strength, less the target's protection.
example-blows-1 = A tauren carries a shield: strength { $strength }, protection { $protection }.
example-blows-2 = An orc carries a sword: strength { $strength }, protection { $protection }.
example-blows-3 = Diablon's strength only equals Azag's protection: { $damage } damage.
example-blows-4 = Azag does { $damage } damage, which leaves Diablon { $left } vitality.
example-blows-5 = The rune doubles the shield: strength { $strength }, protection { $protection }.
example-blows-6 = Now he does { $damage } damage.
example-blows-7 = A second rune adds to the first: strength { $strength }.
example-blows-8 = Now he does { $damage } damage.
example-blows-9 = ArKor the troll joins with a dagger: strength { $strength }, protection { $protection }.

example-order = The order of runes
example-order-0 = Runes apply in the order they were added.
example-order-1 = A plain sword has strength { $strength } and protection { $protection }.
example-order-2 = Amplified, it has { $strength } and { $protection }.
example-order-3 = Magic multiplies all that came before: { $strength } and { $protection }.
example-order-4 = A second sword takes the magic first: { $strength } and { $protection }.
example-order-5 = The same runes in the other order give only { $strength } and { $protection }.
example-order-6 = Arthur takes up excalibur, and has its strength of { $strength }.
example-order-7 = When a weapon is removed, its wielder goes back to its own: strength { $strength }.

example-groups = Hordes, battalions and armies
example-groups-0 = A group strikes and is struck like one fighter.
example-groups-1 = The human Arthur costs 10, which leaves { $purse } coins.
example-groups-2 = A horde has three quarters of the sum: { $strength } and { $protection }. It costs 187.5, which leaves { $purse }.
example-groups-3 = A battalion has half as much again: { $strength } and { $protection }. It costs 100, which leaves { $purse }.
example-groups-4 = An army under a human general costs 12, which leaves { $purse }.
example-groups-5 = Enlisting is free, so the purse stays at { $purse }. The army has { $strength } and { $protection }.
example-groups-6 = The { $damage } damage falls on the horde's first member, who keeps { $left }.
example-groups-7 = Nobody strikes one of its own members.

example-players = Players and purses
example-players-0 = Each player has a purse, and owns the units that it paid for.
example-players-1 = Ana has { $purse } coins, and it is her purse that pays.
example-players-2 = She raises Hunts, which leaves { $purse }.
example-players-3 = Ben has { $purse } coins.
example-players-4 = He raises 57Rima, which leaves { $purse }.
example-players-5 = He raises an army, which leaves { $purse }.
example-players-6 = He cannot afford Arthur, and still has { $purse }.
example-players-7 = Nor can he enlist Hunts, which is Ana's.
example-players-8 = Removing a unit frees its name and refunds nothing: still { $purse } coins.

example-timed = A timed rune
example-timed-0 = A timed rune doubles the strength until its days have ended, used or not.
example-timed-1 = A plain sword has a strength of { $strength }.
example-timed-2 = Today it has { $strength }. The weapon shows the days that are left.
example-timed-3 = Tomorrow it still has { $strength }.
example-timed-4 = After that the rune is gone, and it has { $strength }.

example-runes = The other runes, and fatigue
example-runes-0 = Figures are worked out in this order: runes, fatigue, the group, invisibility.
example-runes-1 = Fleeting doubles Azag's strength to { $strength }, for one blow.
example-runes-2 = He does { $damage } damage, and is back to { $strength }.
example-runes-3 = Diablon has lost one full quarter of his vitality, so vengeful takes his strength to { $strength }.
example-runes-4 = Warded takes his protection to { $protection }.
example-runes-5 = Against an invisible sword that protection counts half: { $damage } damage.
example-runes-6 = With fatigue, Diablon at { $left } vitality has only { $protection } protection.

example-neglect = A tamagoshi that is never fed
example-neglect-0 = Both gauges fall each night. The player sees only a mood for each.
example-neglect-1 = Ada is ordinary, and starts with 3 energy. That is hidden: you only see her asking.
example-neglect-2 = At age { $age } her energy is down to 2, where every tamagoshi is desperate.
example-neglect-3 = At age { $age } she has 1 energy left.
example-neglect-4 = She dies at age { $age }, for a score of { $score }. The ending shows her start of { $start }.

example-colony = A whole colony
example-colony-0 = Each day has one meal and one playtime, for the whole colony.
example-colony-1 = Three tamagoshis hatch. Their kinds and numbers stay hidden until the end.
example-colony-2 = A meal adds from one to three energy. This die was { $roll }.
example-colony-3 = There is only one meal a day.
example-colony-4 = Play adds fun in the same way: { $roll } this time.
example-colony-5 = At night they all age, and their gauges fall. Bo is now desperate.
example-colony-6 = Bo got the care of day two.
example-colony-7 = Each kind may be guessed once. This guess is right, and does not change the score.
example-colony-8 = Ada and Bo take turns, and nobody cares for Cy.
example-colony-9 = A gauge reaches nothing, and Cy dies at age { $age }.
example-colony-10 = The meal and the playtime need not go to the same one. It is day { $day }.
example-colony-11 = Day { $day }: tonight they grow up, whatever their gauges.
example-colony-12 = Ages of { $ada }, { $bo } and { $cy } score { $score }. With the same dice, the best possible was { $par }.

example-forwarding = Forwarding, and the tray
example-forwarding-0 = When a family leaves a house, its letters are posted to it again.
example-forwarding-1 = The McDonalds live at door 1.
example-forwarding-2 = The letter goes into the mailbox of door { $door }.
example-forwarding-3 = They also take door 2. Doors may share a name.
example-forwarding-4 = They leave door 1, which is now empty. Door 2's mailbox holds the letter.
example-forwarding-5 = Once their only house is empty, the letter is not delivered. It waits in the tray.
example-forwarding-6 = New mail for them is not delivered either, after { $knocks } knocks.
example-forwarding-7 = They come back, and the tray is posted again, oldest first.

example-book = The address book
example-book-0 = The office never knows who is behind a door. It can only knock, and take notes.
example-book-1 = There are five doors, and the Martins live at the last.
example-book-2 = The office knocks in order, so a first letter takes { $knocks } knocks. Door { $door } goes into the book.
example-book-3 = It tries the book's door first, so a second letter takes { $knocks }.
example-book-4 = They collect both letters.
example-book-5 = They move to door 2. The book still says door { $door }.
example-book-6 = The next letter takes { $knocks } knocks: doors 5, 1 and 2. The book now says door { $door }.

example-broadcast = A broadcast
example-broadcast-0 = Mail to citybroadcast is offered at every door.
example-broadcast-1 = The town has two buildings and a house.
example-broadcast-2 = { $knocks } knocks: the buildings at doors { $first } and { $second } accept, and the house does not. The book is not touched.
example-broadcast-3 = No building or family may take that name.

example-orders = Orders
example-orders-0 = An order travels like a letter, but the door that accepts it carries it out.
example-orders-1 = The town has two buildings.
example-orders-2 = After { $knocks } knocks the building answers, and stores nothing.
example-orders-3 = A letter is only the order to put something in the mailbox.
example-orders-4 = This order empties the mailbox, and hands over its letters.
example-orders-5 = An order can be broadcast: both buildings answer.
example-orders-6 = An order that finds no door is not kept.
