menu-about = One small town, seen through four tabs. Each minigame takes a few minutes, and the screen says what to do. The game saves by itself.
menu-key-choose = choose
menu-key-choose-help = Choose the selected entry
menu-key-first-help = Go to the top of any list
menu-key-last-help = Go to the end of any list
