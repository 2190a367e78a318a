puzzle-weekday-0 = Monday { $date }
puzzle-weekday-1 = Tuesday { $date }
puzzle-weekday-2 = Wednesday { $date }
puzzle-weekday-3 = Thursday { $date }
puzzle-weekday-4 = Friday { $date }
puzzle-weekday-5 = Saturday { $date }
puzzle-weekday-6 = Sunday { $date }
puzzle-view = The puzzle of { $date }. Score: { $score }.
puzzle-one-a-day = The next puzzle comes at midnight.
puzzle-explain-practice = A past date or a second go does not count for the streak. A hint costs only the medals.
puzzle-give-up = give up
puzzle-give-up-title = Give up this puzzle?
puzzle-give-up-cost = You will see the answers, and it will not count for the streak.
puzzle-give-up-confirm = Give up

# The ending.
puzzle-practice = Practice: not counted
puzzle-streak = Streak: { $streak ->
        [one] { $streak } day
       *[other] { $streak } days
    }
puzzle-next = A new street comes each day. They get harder from Monday to Sunday.
puzzle-share-heading = Quatrefoil, { $date }
puzzle-share-result = { $marks }  { $score }/100
puzzle-share-practice = { $marks }  { $score }/100 (practice)
puzzle-share-key = ✓ found  ✗ slip  ? skipped  - left

# The rule book.
puzzle-rule-week = One street of the Mail game, the same for everyone on a date. Monday has four letters, and the weekend six.
puzzle-rule-score = It is scored out of 100, as one day of the Mail game. The gossip proves every door, so no guess is ever needed.
puzzle-rule-streak = Empty the sack on days in a row to keep a streak. Slips, skipped letters and hints do not break it. A second go or a past date is practice, and does not count.
