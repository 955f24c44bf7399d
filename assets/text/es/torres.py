"""Las Torres de Hanói, resueltas con recursividad.

Cada línea que escribe es un movimiento: el disco, el poste del que sale y el poste al que llega.

Ejercicios:
1. Ejecútalo y sigue sus movimientos con tres monedas de distinto tamaño.
2. Cámbialo a 4 discos. Antes de ejecutarlo, di cuántas líneas va a escribir.
3. Haz que la torre acabe en B.
4. Intercambia dos postes en una llamada. ¿Cuál es el primer movimiento que incumple una regla?
5. Haz que la función devuelva cuántos movimientos ha hecho.
6. Escríbela otra vez con n == 0 como caso base. ¿Qué línea te puedes ahorrar?
"""


def hanoi(n, origen, destino, auxiliar):
    if n == 1:
        print(1, origen, "->", destino)
        return
    hanoi(n - 1, origen, auxiliar, destino)
    print(n, origen, "->", destino)
    hanoi(n - 1, auxiliar, destino, origen)


hanoi(3, "A", "C", "B")
