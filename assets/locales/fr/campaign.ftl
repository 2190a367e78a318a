campaign-help-show = Décrire la ville : le jour, la bourse, le rempart et ce qui reste à faire.
campaign-help-new = Une fois finie, lancer une campagne avec une nouvelle graine.
campaign-help-again = Une fois finie, rejouer la campagne avec la même graine.
