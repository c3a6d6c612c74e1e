"""Plays one game over standard input and output, always asking the lowest code that fits."""

from itertools import permutations


def score(guess, secret):
    strikes = sum(asked == hidden for asked, hidden in zip(guess, secret))
    return strikes, len(set(guess) & set(secret)) - strikes


candidates = ["".join(digits) for digits in permutations("0123456789", 4)]
while len(candidates) > 1:
    guess = candidates[0]
    print("?", guess, flush=True)
    reply = tuple(map(int, input().split()))
    candidates = [code for code in candidates if score(guess, code) == reply]
print("!", candidates[0], flush=True)
