key-frame: "Paso {step}."
failed: No se pudieron cargar los pasos. Pulsa de nuevo para reintentar.
lab: Cambia esta corrida en el laboratorio
options:
  method: Método
  epsilon: ε
  seed: Semilla
  room: Pieza
choices:
  first: first-visit
  every: every-visit
  alpha: α constante
  kitchen: cocina
  hallway: pasillo
  study: estudio
