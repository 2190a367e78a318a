campaign-help-show = Describe the town: the day, the purse, the wall and what is undone.
campaign-help-new = Once it is over, start a campaign on a new seed.
campaign-help-again = Once it is over, start the campaign again on the same seed.
