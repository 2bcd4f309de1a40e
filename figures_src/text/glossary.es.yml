language:
  en: Inglés
  es: Español
meaning: Qué es
more: Dónde se explica

# En el orden del apunte. `taught` es la sección que presenta el término.
terms:
  episode:
    name: episodio
    meaning: "Un recorrido completo, del inicio a un final: en la casa, un viaje."
    taught: index.md#averaging-returns
  reward:
    name: recompensa
    meaning: Lo que paga un paso.
    taught: index.md#averaging-returns
  return:
    name: retorno
    meaning: La suma descontada de las recompensas por venir.
    taught: index.md#averaging-returns
  discount:
    name: descuento
    meaning: El factor γ, que multiplica una recompensa una vez por cada paso de espera.
    taught: index.md#averaging-returns
  policy:
    name: política
    meaning: La manera en que el agente elige sus acciones.
    taught: index.md#averaging-returns
  value:
    name: valor
    meaning: El retorno esperado desde un estado, o desde una acción tomada en él.
    taught: index.md#averaging-returns
  model:
    name: modelo
    meaning: El conocimiento de adónde lleva cada acción y cuánto paga.
    taught: index.md#action-values
  first-visit:
    name: first-visit
    meaning: "Promedia un retorno por episodio: el que sigue a la primera visita."
    taught: index.md#averaging-returns
  every-visit:
    name: every-visit
    meaning: Promedia los retornos que siguen a todas las visitas.
    taught: index.md#averaging-returns
  unbiased:
    name: insesgado
    meaning: "Correcto en promedio: no tiende a pasarse ni a quedarse corto."
    taught: index.md#averaging-returns
  seed:
    name: semilla
    meaning: El número que fija los sorteos de una corrida, para poder repetirla.
    taught: index.md#averaging-returns
  backward-pass:
    name: recorrido hacia atrás
    meaning: El cálculo de los retornos de un episodio, del final al principio.
    taught: index.md#prediction-algorithm
  target:
    name: objetivo
    meaning: Aquello a lo que una actualización acerca la estimación.
    taught: index.md#running-average
  step-size:
    name: tamaño de paso
    meaning: La parte del error que corrige una actualización.
    taught: index.md#running-average
  bootstrapping:
    name: bootstrapping
    meaning: Apoyar una estimación en otras estimaciones.
    taught: index.md#no-bootstrapping
  exploring-starts:
    name: exploring starts
    meaning: Sortear el primer estado y la primera acción de cada episodio.
    taught: index.md#action-values
  greedy:
    name: greedy
    meaning: Que toma siempre la acción de mayor valor.
    taught: index.md#improving-the-policy
  policy-improvement:
    name: mejora de políticas
    meaning: Volver la política más greedy respecto de sus propios valores.
    taught: index.md#improving-the-policy
  horizon:
    name: horizonte
    meaning: La longitud a la que se corta un episodio.
    taught: index.md#es-algorithm
  on-policy:
    name: on-policy
    meaning: Que aprende sobre la misma política que actúa.
    taught: index.md#control-without-exploring-starts
  off-policy:
    name: off-policy
    meaning: Que actúa con una política y aprende sobre otra.
    taught: index.md#control-without-exploring-starts
  soft-policy:
    name: política blanda
    meaning: La que da alguna probabilidad a cada acción.
    taught: index.md#control-without-exploring-starts
  epsilon-soft:
    name: ε-soft
    meaning: Que da a cada acción una probabilidad de al menos ε dividido por el número de acciones.
    taught: index.md#control-without-exploring-starts
  epsilon-greedy:
    name: ε-greedy
    meaning: Greedy, salvo que con probabilidad ε sortea entre todas las acciones.
    taught: index.md#control-without-exploring-starts
  target-policy:
    name: política objetivo
    meaning: Aquella sobre la que se aprende, π.
    taught: off-policy.md#top
  behaviour-policy:
    name: política de comportamiento
    meaning: La que genera los episodios, b.
    taught: off-policy.md#top
  coverage:
    name: cobertura
    meaning: La política de comportamiento hace alguna vez todo lo que podría hacer la política objetivo.
    taught: off-policy.md#coverage
  importance-sampling:
    name: muestreo por importancia
    meaning: "Ponderar cada retorno con ρ: cuánto más probable es su episodio con π que con b."
    taught: off-policy.md#ratio
