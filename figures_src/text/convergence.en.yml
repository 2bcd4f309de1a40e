title: The average settles on the exact value
picture: The house, a histogram of the returns, and under it their average, trip after trip, in a band that narrows around the exact value
exact: exact value {v}
estimate: V ≈ {V:2}
trips: trips
values: "Returns: {done}. Their average is {V:2}, and the exact value {exact}."
no-values: No returns yet. The exact value is {exact}.
legend:
  return: returns
  average: their average, V
  exact: exact value
  band: margin of error, which shrinks as 1/√n
code:
  init: "Pick a room; $n ← 0$"
  repeat: "Repeat:"
  move: make a trip
  return: "$!G$ ← the return after its first visit to the room"
  update: "$n ← n + 1$; $V$ ← the average of the $n$ returns"
captions:
  init: "What is the {room} worth? The robot does not know that it is {exact}. Press Next to send it off."
  move: The robot moves {S} → {after} and gets {R}.
  return: "Trip {n} is over, {moves:move|moves} after its first visit to the {room}. The return is [[{G}]]."
  first: "The return drops into the histogram. With only one, the average is that return: V = {V}."
  second: "The second return drops, and the average moves halfway to it: V ← {sum}"
  another: "Trip {n} returns [[{G}]]. The more returns there are, the less each one counts: V ← {sum}"
  leap: After {n} trips the average is {V:2}. The band has narrowed to {exact} ± {band:2}.
  leap-outside: After {n} trips the average, {V:2}, has strayed from the band, {exact} ± {band:2}. Now and then it does.
  end: The returns are as scattered as ever, but the average of {n} of them, {V:2}, is within {band:2} of the exact {exact}.
  end-outside: The returns are as scattered as ever, but the average of {n} of them, {V:2}, has settled near the exact {exact}. This run ends outside the band, as a few do.
