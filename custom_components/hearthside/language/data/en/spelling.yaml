reach: 4
# In a pattern, the first of each line stands for them all.
same:
  - im, i am, am
  - ive, i have
  - id, i would, i had
  - its, it is, it has
  - thats, that is, that has
  - theres, there is, there has, there are
  - whats, what is
  - whos, who is
  - hes, he is, he has
  - shes, she is, she has
  - youre, you are
  - youve, you have
  - theyre, they are
  - lets, let us
  - cant, cannot, can not, canna, cannae
  - couldnt, could not
  - wont, will not
  - wouldnt, would not
  - dont, do not, dinnae
  - doesnt, does not
  - didnt, did not
  - isnt, is not, aint
  - arent, are not
  - wasnt, was not
  - havent, have not
  - hasnt, has not
  - someone, somebody, some one
  - anyone, anybody
  - everyone, everybody
  - nobody, no one, noone
  - anymore, any more, any longer
  - alright, all right, allright
  - okay, ok, o k, okey
  - myself, my self, meself
  - gonna, going to
  - wanna, want to
  - neighbour, neighbor, neighbours, neighbors
# What "is" and "has" leave on any word, as in "the toaster's smoking".
joined: s
endings: s ing ed
small_words: >-
  a an the my of to for and some cup make making take taking get getting have having
  go going do doing time morning evening night afternoon routine ready up on in your
  mr mrs ms miss dr next door daily put
