package contest;

/** The face of the contest's judge, as submissions know it. */
public class Solution {
    public static final int N = 4;

    /** A reply, under the field names of both revisions of the problem. */
    public static class Result {
        public int strike;
        public int ball;
        public int hit;
        public int miss;
    }

    public static Result query(int[] guess) {
        return numball.Driver.query(guess, Result.class);
    }
}
