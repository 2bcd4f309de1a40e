editor: Tu código
run: Ejecutar
stop: Detener
restart: Reiniciar
download: Descargar todo
confirm: ¿Reemplazar tu código de esta tarea por el inicial?
keys: Ctrl+Enter o ⌘+Enter ejecuta. Mientras escribes, Tab indenta; Esc y luego Tab sale del editor.
first_run: La primera ejecución descarga Python
no_python: Esta copia del sitio no puede ejecutar código. Descarga el tuyo y corrígelo con la biblioteca.
unsaved: Este navegador no está guardando tu código. Descárgalo antes de irte.
stopped: Detenido. Tu código sigue como lo dejaste.
timeout: Tu código seguía corriendo después de {seconds} segundos y hubo que detenerlo. Busca un ciclo que no termine.
crashed: Python no pudo continuar, quizá por falta de memoria. Tu código sigue como lo dejaste.
