average: Valores de estado a partir de episodios que ya tienes. Por omisión, `gamma` es el de los episodios muestreados, y 1 si son listas comunes.
blackjack: 'Blackjack con mazo infinito. Un estado es `(player_sum, dealer_card, usable_ace)`, con as = 1; las acciones son `"hit"` y `"stick"`.'
by_visits: 'Un `epsilon` para cada estado: `epsilon(n)` en el n-ésimo episodio que lo visita.'
control: Control first-visit on-policy. `epsilon` es un número, o una función del número de episodio, contado desde 1.
control_off_policy: Aprende una política greedy con los episodios de `behavior`, que debe probar todas las acciones, o de una ε-greedy según su propio `Q`. Every-visit, con muestreo ponderado.
cookie_grid: 'Celdas `"A1"`…, movimientos `"up"`, `"right"`, `"down"` y `"left"`. `walls` lista las celdas bloqueadas y `slip` es la probabilidad de resbalar hacia un lado.'
epsilon_greedy: La política ε-greedy sobre las acciones de `Q`.
exact:
  evaluate: Los valores reales de una política en un `TableWorld`.
  optimal: La mejor política y sus valores; con `epsilon` mayor que 0, la mejor ε-soft.
exploring_starts: Monte Carlo ES. El mundo debe poder partir desde cualquier par.
from_gymnasium: Un mundo que muestrea un entorno de Gymnasium mediante `reset` y `step`.
grade: 'Corrige tu función para una tarea, y devuelve un veredicto que se imprime solo.'
greedy: La política greedy respecto de `Q`. Las acciones empatadas se reparten la probabilidad.
grid: 'Una grilla a partir de su mapa. `step` es lo que paga un movimiento que no termina el episodio.'
house: La casa del apunte. Una acción es el nombre de la pieza a la que lleva.
predict: 'Estima valores de estado. `visit` es `"first"` o `"every"`; `alpha` cambia el promedio por un paso constante.'
predict_actions: Lo mismo que `predict`, para pares estado–acción.
predict_off_policy: 'Estima `V` y `Q` de `target` con los episodios de `behavior`. First-visit; `weighting` es `"weighted"` u `"ordinary"`.'
racetrack: 'La pista de carreras: `"narrow"`, `"wide"` o un mapa. Un estado es `(x, y, vx, vy)` y una acción, `(ax, ay)`; `noise` es la probabilidad de que no tenga efecto.'
sample: Episodios bajo una política, de a uno. Cada uno trae además `.last`, el estado donde se detuvo, `.cut` y `.gamma`.
uniform: La política que elige cualquier acción con igual probabilidad.
view:
  curve: 'Una figura de matplotlib con los retornos de corridas de control; cada punto promedia los últimos `window` episodios.'
  picture: 'Los valores y movimientos greedy de un resultado, o los movimientos de `policy`, en una grilla, un grafo o el blackjack. En una pista, los recorridos del auto.'
  stepper: 'Ejecuta un algoritmo y lo muestra paso a paso. `average` no tiene mundo: pasa `world=` para dibujar sus episodios en uno.'
ActionValues: El resultado de `predict_actions`.
Control: El resultado del control. `greedy` guarda las mejores acciones entre las probadas, con sus empates. `policy` cubre todos los estados y es la que se pasa a otras funciones; con `control`, es ε-greedy con el último ε. `V` es el mejor `Q` de cada estado, y los `returns` llevan descuento.
OffPolicyValues: El resultado de `predict_off_policy`.
Solution: Una respuesta exacta.
StateValues: El resultado de `predict` y de `average`.
TableWorld: Un mundo escrito como tabla. `start` es un estado, o un diccionario de probabilidades.
TableWorld.from_gymnasium: Lee la tabla de un entorno toy-text.
World: El protocolo que cumple un simulador.
