title: El promedio se asienta en el valor exacto
picture: La casa, un histograma de los retornos y, debajo, su promedio viaje tras viaje, en una banda que se estrecha en torno al valor exacto
exact: valor exacto {v}
estimate: V ≈ {V:2}
trips: viajes
values: "Retornos: {done}. Su promedio es {V:2}, y el valor exacto, {exact}."
no-values: Aún no hay retornos. El valor exacto es {exact}.
legend:
  return: retornos
  average: su promedio, V
  exact: valor exacto
  band: margen de error, que baja como 1/√n
code:
  init: "Elige una pieza; $n ← 0$"
  repeat: "Repite:"
  move: haz un viaje
  return: "$!G$ ← el retorno tras su primera visita a la pieza"
  update: "$n ← n + 1$; $V$ ← el promedio de los $n$ retornos"
captions:
  init: "Esta pieza ({room}) vale {exact}, pero el robot no lo sabe. Pulsa Siguiente para que salga a averiguarlo."
  move: El robot se mueve, {S} → {after}, y recibe {R}.
  return: "El viaje {n} termina {moves:movimiento|movimientos} después de la primera visita a la pieza ({room}). El retorno es [[{G}]]."
  first: "El retorno cae en el histograma. Como es el único, también es el promedio: V = {V}."
  second: "Cae el segundo retorno, y el promedio recorre la mitad del camino hacia él: V ← {sum}"
  another: "El viaje {n} da [[{G}]]. Cuantos más retornos hay, menos pesa cada uno: V ← {sum}"
  leap: Tras {n} viajes el promedio es {V:2}. La banda se ha estrechado a {exact} ± {band:2}.
  leap-outside: Tras {n} viajes el promedio, {V:2}, se ha salido de la banda, {exact} ± {band:2}. De vez en cuando pasa.
  end: Los retornos siguen igual de dispersos, pero el promedio de los {n}, {V:2}, queda a menos de {band:2} del valor exacto, {exact}.
  end-outside: Los retornos siguen igual de dispersos, pero el promedio de los {n}, {V:2}, se asentó cerca del valor exacto, {exact}. Esta corrida acaba fuera de la banda, como unas pocas.
