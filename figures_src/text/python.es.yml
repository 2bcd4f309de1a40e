load: Cargar Python
about: Funciona en tu navegador, sin instalar nada.
licences: Licencias
loading: Descargando Python…
starting: Iniciando Python…
failed: Python no se inició. Revisa tu conexión y vuelve a intentarlo, o usa un navegador más reciente.
absent: Esta copia del sitio no incluye Python, así que aquí no se puede ejecutar nada nuevo. El zip completo sí lo incluye, igual que el sitio publicado.
