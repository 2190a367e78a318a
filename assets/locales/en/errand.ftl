# An errand has a title, `errand-ID`, and a reward, `errand-ID-reward`.
# Both may quote its last $day and its $figure. One with no title takes its task's.
errand-camp = Burn the camp
errand-captive = Free the captive
errand-fetch = Fetch the parcel
errand-banner = Steal the banner
