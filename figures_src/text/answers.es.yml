label: Tu respuesta
check: Comprobar
right: ✓ Correcto.
close: "Cerca, pero no. Revisa la cuenta y usa dos decimales."
wrong: ✗ Todavía no. Prueba con la pista.
mistaken: "✗ {why}"
unreadable: No logro leer un solo número ahí. Escribe algo como −3.5, −3,5 o −7/2.
read-as: (Se leyó como {value}.)
another: Otro parecido
version: "{n} de {count}"
done: "{done} de {count} resueltos"
is-done: resuelto
clear: Borrar mis respuestas
undo: Recuperarlas
show-all: Desplegar todas las soluciones (se imprime lo que esté desplegado)
mistakes:
  sign: La magnitud está bien, pero el signo no.
  undiscounted: Así falta el descuento. Lo que viene después se multiplica por γ.
  discounted-twice: Así se descuenta también la primera recompensa. Solo se multiplica por γ lo que viene después de ella.
  forwards: Así se descuenta desde el extremo equivocado. La primera recompensa va sin descuento, y la última es la que menos pesa.
  one-step-short: Ese es el retorno desde un paso después. Falta retroceder un paso más.
  no-reward: Así se descuenta lo que viene después, pero falta la recompensa de este paso.
  reward-alone: Esa es la recompensa de un solo movimiento. El retorno suma todas las que siguen, hasta el corte.
  whole-episode: Ese es el retorno del episodio entero. Cuenta desde la primera visita a este movimiento.
  every-visit: Esa es la estimación de every-visit. First-visit toma un solo retorno de cada viaje.
  first-visit: Esa es la estimación de first-visit. Aquí cada visita aporta un retorno.
  last-visit: Así se usa la última visita, que es la primera con que se topa el recorrido hacia atrás. Usa la más temprana.
  last-trip: Ese es solo el retorno del último viaje. Promédialo con los de los demás.
  average-of-averages: Ese es el promedio de los promedios de cada viaje. Junta todos los retornos y promedia una sola vez.
  divided-by-trips: Así se divide por el número de viajes. Divide por el número de visitas.
  away-from-target: Así la estimación se aleja del objetivo. El error es G menos la estimación, en ese orden.
  weights-swapped: Ese es un paso de 1 − α. Ese peso le corresponde a la estimación anterior.
  no-difference: Así se suma α por el retorno. Suma α por el error, que es G menos la estimación.
  never-drawn: Eso es solo 1 − ε. Cuando la política explora, también puede salirle esta acción.
  only-drawn: Eso es solo lo que le da la exploración. La acción greedy recibe además el 1 − ε restante.
  ratio-upside-down: La razón está al revés. Arriba va la probabilidad de la política objetivo.
  target-alone: Esa es la probabilidad del viaje con la política objetivo. Divídela por la del errante.
  ratios-added: Así las razones se suman. Como las probabilidades a lo largo de un viaje, se multiplican.
  return-alone: Ese es solo el retorno nuevo. Promédialo con el anterior.
  not-divided: Esa es la suma de los retornos. Falta dividirla por cuántos son.
  own-ratio: Así se cuenta la razón del propio movimiento. Q se actualiza antes de que esa razón entre en W.
  unweighted: Ese es el peso al final del episodio. Desde entonces lo multiplicó cada movimiento posterior.
  return-for-weight: Ese es el retorno. Se pregunta por su peso, W.
  as-meant: Eso es lo que el código debería dar. Síguelo línea por línea para ver qué da en realidad.
  every-step: Así se cuentan todos los movimientos. El código deja algunos fuera.
  no-slip: Ese es el valor en un piso que no resbala.
  random-policy: Ese es el valor de la política aleatoria, no el de la mejor.
  old-house: Ese es el valor en la casa del apunte, sin la puerta nueva.
  best-policy: Ese es el valor de la mejor política. Este robot sigue eligiendo al azar.
  runner-up: Ese es el segundo mejor, tan cerca del primero que al muestrear suele ganarle. Evalúa ambos de forma exacta.
  worth-for-k: Eso es lo que vale el mejor umbral. Se pregunta por el umbral mismo.
