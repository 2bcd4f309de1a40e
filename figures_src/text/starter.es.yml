install: |
  # Monte Carlo con mcrl

  Ejecuta las celdas en orden y después modifícalas. La primera instala mcrl si no lo tienes; deja en la carpeta de este notebook el wheel que ofrece la página de la biblioteca.
world: |
  ## Un mundo

  `S` es el inicio, `#` es una pared y cada número es un final que paga esa cantidad. Los demás movimientos pagan `step`, y resbalan hacia un lado con probabilidad `slip`.
predict: |
  ## Predicción

  ¿Cuánto vale cada celda para un robot que se mueve al azar? Monte Carlo juega episodios y promedia sus retornos.
exact: |
  Estos son los valores reales. ¿Cuántas estimaciones quedaron a menos de dos errores estándar? Prueba con cien veces menos episodios.
stepper: |
  ## Control

  Ahora el robot aprende adónde ir. Recorre su aprendizaje con **Siguiente**.
optimal: |
  Compara el último fotograma con la política óptima. ¿Dónde difieren, y cuántas veces pasó el robot por ahí?
curve: |
  ## El precio de explorar

  Cada línea es el retorno que obtuvo el robot mientras aprendía. Agrega otro ε.
grade: |
  ## Te toca

  Esta función debería entregar el retorno de cada paso, pero tiene un error. Ejecútala, lee el veredicto y corrígela.
