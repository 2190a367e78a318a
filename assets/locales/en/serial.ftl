# The Mail game's three stories, a part for each day. A part has five rows of 28 columns.
serial-0-1 = At the bottom of the sack lies a blue envelope. It says only: “To the one who waved.”
serial-0-2 = You ask around. All the street waves. The baker waves with both hands.
serial-0-3 = A second blue envelope. It smells of lamp oil, and of the sea.
serial-0-4 = The miner knows that oil. Only the lighthouse burns it.
serial-0-5 = The lighthouse is nine miles off. Its keeper must own a fine telescope.
serial-0-6 = A third one: “Each dawn you wave, in your straw hat. I am too shy to row over.”
serial-0-7 = Nobody here owns a straw hat. Then you look at the scout's bean field.
serial-0-8 = It is the scarecrow. The street meets, and nobody dares tell the keeper.
serial-0-9 = Someone oils its arm each night, so that it waves on. You find the baker's floury prints.
serial-0-10 = You hand the baker all three envelopes. Tonight, a small boat is rowing in.

serial-1-1 = A parcel with no address has come. It is warm, and now and then it hiccups.
serial-1-2 = You leave it by the stove. By morning it has eaten its own string.
serial-1-3 = There is an egg inside. The smith says goose. The miner leaves the room.
serial-1-4 = It hatches in your cap. It is green, for a goose.
serial-1-5 = The goose sneezes, and all the street's bills burn. Nobody complains.
serial-1-6 = So that is why they all keep moving house: each wants a turn next to the warmth.
serial-1-7 = A postcard, very large and a little burnt: “Have you seen my parcel?”
serial-1-8 = The street hides the goose in the cinema. It cries at the sad parts.
serial-1-9 = A shadow covers all twelve doors. It knocks, very politely, at the wrong one.
serial-1-10 = You deliver the parcel. Its mother signs, and asks if you do airmail. You do now.

serial-2-1 = Behind the sorting desk you find a letter. It was posted forty years ago.
serial-2-2 = The name has faded to one letter, which may be a G, or a snail.
serial-2-3 = Held to the lamp, it shows five words: “Knight takes pawn. Your move.”
serial-2-4 = Old Garcia keeps a chessboard under glass. Nobody may dust it.
serial-2-5 = So does old Faure. The two have not spoken for forty years.
serial-2-6 = Each thinks that the other is still thinking, and is too polite to hurry them.
serial-2-7 = You deliver it. Old Garcia reads it twice, and says: “I thought as much.”
serial-2-8 = The reply goes express. Then six more, before lunch. Your feet hurt.
serial-2-9 = You point out that they could sit at one table. Neither had thought of it.
serial-2-10 = It is a draw. They have begun another, and have named a pawn after you.
