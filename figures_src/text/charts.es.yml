# Textos alternativos, según el nombre del gráfico.
error_rate: Error según los viajes, en ejes logarítmicos. Los puntos medidos caen sobre la recta exacta, que baja de forma pareja.
visit_bias: Dos paneles. El sesgo de first-visit se mantiene cerca de cero y el de every-visit empieza alto y se desvanece. El error de every-visit empieza más bajo y termina algo más alto.
changing_house: El valor exacto de la cocina salta a mitad de camino. El α constante lo alcanza en unas decenas de viajes; el promedio simple solo recorre la mitad.
exploring_cost: Tres curvas de aprendizaje. Cada ε fijo se estanca en su propio techo, bajo el óptimo. El ε decreciente empieza último y termina primero.
no_exploring: Dos curvas de aprendizaje. Con exploring starts prácticamente todas las celdas terminan bien; sin explorar, la curva es casi plana desde el comienzo.
importance: Error según los viajes, en ejes logarítmicos. El muestreo ponderado empieza por encima del ordinario y pronto queda por debajo.
infinite_variance: Varias estimaciones que bajan despacio y suben de golpe, sin asentarse en el valor exacto.
taxi: Una curva de aprendizaje. El retorno medio sube con los episodios.
one_hand: Una estimación que al principio oscila y luego se queda cerca del valor exacto.

trips: viajes
wanderer-trips: viajes del robot errante
episodes: episodios
kitchen-error: Error típico en la cocina
kitchen-bias: Sesgo en la cocina
kitchen-value: Valor estimado de la cocina
start-value: Valor del inicio, con la política que se sigue
right-cells: Celdas con movimiento greedy óptimo (%)
ordinary-runs: Estimación con muestreo ordinario
recent-return: Retorno medio de los últimos episodios
hand-value: Valor estimado de la mano
measured: medido
exact: exacto
exact-root: "exacto: σ/√n"
optimum: óptimo
first: first-visit
every: every-visit
plain: promedio simple
constant: α constante
starts: exploring starts
ordinary: ordinario
weighted: ponderado
