# An errand has a title, `errand-ID`, and a reward, `errand-ID-reward`.
# Both may quote its last $day and its $figure. One with no title takes its task's.
errand-camp = Brûler le camp
errand-captive = Libérer le captif
errand-fetch = Rapporter le colis
errand-banner = Voler la bannière
