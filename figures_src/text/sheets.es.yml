title: Ejercicios de Monte Carlo
sheet: Hoja
solutions: Soluciones de la hoja
name: Nombre
answer: Respuesta
instructions: Muestra tu desarrollo. Da cada respuesta como fracción o con al menos dos decimales.
mistakes: Bajo cada solución van las respuestas que dan los errores conocidos.
decimal: comma # the decimal mark of key.csv: point or comma
