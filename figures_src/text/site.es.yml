language: Español
read-in: Leer en español
menu: Menú
pages: Páginas
theme: Tema oscuro
search: Buscar
search-ignores: >-
  a al como con cual cuando de definicion del diferencia donde el en entre es la las lo los mi o
  para por que se significa son un una versus vs y
results: "Secciones encontradas:"
no-results: Ninguna sección contiene todas esas palabras.
search-failed: No se pudo cargar el índice de búsqueda.
offline: "Para leerlo sin conexión, descarga el sitio:"
zip:
  light: zip liviano
  complete: zip completo, que además ejecuta Python
repository: Ver el código fuente.
start-here: Empieza aquí
groups:
  further: Profundiza
  practice: Practica
  tools: Hazlo tuyo
copy: Copiar el código
copied: Copiado
selected: Seleccionado, listo para copiar
generated: Todos los números y las figuras se calculan con mcrl al construir el sitio.
previous: Anterior
following: A continuación
output: Salida
not-found: Esta página no existe
go-home: Ir al apunte
