label: Your answer
check: Check
right: ✓ Right.
close: "Close, but no. Check the sum, and give two decimals."
wrong: ✗ Not yet. Try the hint.
mistaken: "✗ {why}"
unreadable: I cannot read one number there. Write something like −3.5 or −7/2.
read-as: (Read as {value}.)
another: Another like this
version: "{n} of {count}"
done: "{done} of {count} done"
is-done: done
clear: Clear my answers
undo: Bring them back
show-all: Unfold all the solutions (what is unfolded gets printed)
mistakes:
  sign: The size is right, but not the sign.
  undiscounted: That leaves out the discount. What comes later is multiplied by γ.
  discounted-twice: That discounts the first reward too. Only what comes after it is multiplied by γ.
  forwards: That discounts from the wrong end. The first reward counts in full, and the last one least.
  one-step-short: That is the return from one step later. One more step back is missing.
  no-reward: That discounts what comes later, but leaves out this step's reward.
  reward-alone: That is the reward of one move. The return adds up all those that follow, as far as the cut.
  whole-episode: That is the return of the whole episode. Count from this move's first visit.
  every-visit: That is every-visit's estimate. First-visit takes one return from each trip.
  first-visit: That is first-visit's estimate. Here every visit gives a return.
  last-visit: That uses the last visit, which is the one that the backward pass meets first. Use the earliest.
  last-trip: That is the return of the last trip alone. Average it with those of the others.
  average-of-averages: That averages each trip's average. Put all the returns together, and average once.
  divided-by-trips: That divides by the number of trips. Divide by the number of visits.
  away-from-target: That moves away from the target. The error is G minus the estimate, in that order.
  weights-swapped: That takes a step of 1 − α. It is the old estimate that keeps that share.
  no-difference: That adds α times the return. Add α times the error, G minus the estimate.
  never-drawn: That is only 1 − ε. When the policy explores, it may draw this action too.
  only-drawn: That is only what exploring gives it. The greedy action also gets the remaining 1 − ε.
  ratio-upside-down: That is upside down. The target's probability goes on top.
  target-alone: That is the trip's probability under the target. Divide it by the wanderer's.
  ratios-added: That adds the ratios. Like probabilities along a trip, they multiply.
  return-alone: That is the new return alone. Average it with the one before.
  not-divided: That is the sum of the returns. Divide it by their number.
  own-ratio: That counts the move's own ratio. Q is updated before that ratio enters W.
  unweighted: That is the weight at the end of the episode. Each later move has multiplied it since.
  return-for-weight: That is the return. The question asks for its weight, W.
  as-meant: That is what the code ought to give. Follow it line by line to see what it does give.
  every-step: That counts every move. The code leaves some of them out.
  no-slip: That is the value on a floor that does not slip.
  random-policy: That is the value of the random policy, not of the best one.
  old-house: That is the value in the lesson's house, without the new door.
  best-policy: That is the value of the best policy. This robot still picks at random.
  runner-up: That is the runner-up, and so near the best that sampling often puts it first. Evaluate both exactly.
  worth-for-k: That is what the best threshold is worth. The question asks for the threshold itself.
