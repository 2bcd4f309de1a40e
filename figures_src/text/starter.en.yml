install: |
  # Monte Carlo with mcrl

  Run the cells in order, then change them. The first installs mcrl if you lack it; keep the wheel from the site's library page in this notebook's folder.
world: |
  ## A world

  `S` is the start, `#` a wall, and a number an end that pays that much. Every other move pays `step`, and slips sideways with probability `slip`.
predict: |
  ## Prediction

  What is each cell worth to a robot that moves at random? Monte Carlo plays episodes and averages their returns.
exact: |
  These are the true values. How many of the estimates are within two standard errors? Try a hundred times fewer episodes.
stepper: |
  ## Control

  Now the robot learns where to go. Step through its run with **Next**.
optimal: |
  Compare its last frame with the optimal policy. Where do they differ, and how often did the robot pass there?
curve: |
  ## The price of exploring

  Each line is the return that the robot earned while it learned. Add an ε of your own.
grade: |
  ## Your turn

  This function should give the return of each step, and it has a mistake. Run it, read the verdict, and mend it.
