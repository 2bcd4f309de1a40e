title: Pregunta rápida.
right: Así es.
wrong: No.
