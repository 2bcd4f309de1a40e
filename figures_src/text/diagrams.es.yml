house: >-
  Plano de la casa. Una puerta une la cocina con el pasillo, otra el pasillo con el estudio, y
  el estudio da al cargador. El robot está en la cocina.
reward: "recompensa de cada movimiento: {R}"
house-actions: Plano de la casa con el valor de cada movimiento.
house-robots: Plano de la casa con la probabilidad de cada movimiento para el robot directo, dividida por la del errante.
evaluation: evaluación
improvement: mejora
optimum: óptimos
gpi: >-
  Un ciclo. La evaluación lleva de la política a los valores de sus acciones, y la mejora, de los valores
  a una política greedy. El ciclo termina en la política óptima y sus valores.
blackjack_values: Seis mapas de valor. Con pocas manos se ven moteados, sobre todo con as utilizable; con muchas se parecen a los exactos.
blackjack_policy: Cuatro mapas de dónde pedir y dónde plantarse. Los aprendidos difieren de los óptimos en unas pocas celdas, listadas en la tabla que sigue.
learned: aprendida
best: óptima
