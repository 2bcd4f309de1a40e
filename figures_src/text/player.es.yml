key-frame: "Paso {step}."
exact-are: Valores exactos
no-values: Todavía no hay ninguna estimación.
agent: "Posición: {S}."
failed: No se pudieron cargar los pasos. Pulsa de nuevo para reintentar.
error: "Error medio: {error:3}"
no-error: Error medio
trace: El error medio respecto de los valores exactos, episodio a episodio
skipped: ya apareció, se omite
cut: corte
first-pair: inicio
options:
  method: Método
  epsilon: ε
  seed: Semilla
choices:
  first: first-visit
  every: every-visit
  alpha: α constante
