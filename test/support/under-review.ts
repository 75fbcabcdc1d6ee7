/** Three drafted sentences, whose notes stand in another order than that of their review. */
export const UNDER_REVIEW = `################################################################################
# :: snt1
Index: 1   2     3      4   5   6   7     8    9
Words: The gulls cannot row since the wind dropped overnight

# sentence level graph:
# status: drafted
# review: s1r / row-01 :aspect [activity 40% | state 35%]
# review: s1r / row-01 [:reason 58% | :temporal 42%] s1d (how “since” is read)
# review: s1r / row-01 :modal-strength [neutral-negative 60% | full-negative 40%] (after “cannot”)
(s1r / row-01
    :ARG0 (s1g / gull)
    :reason (s1d / drop-01
        :ARG1 (s1w / wind)
        :aspect performance)
    :aspect activity
    :modal-strength neutral-negative)

# alignment:
s1r: 4-4
s1g: 2-2
s1d: 8-8
s1w: 7-7

# document level annotation:


################################################################################
# :: snt2
Index: 1   2      3    4
Words: The frozen lake shone

# sentence level graph:
# status: drafted
# review: s2f / freeze-01 :aspect [state 55% | none 45%]
# review: s2s / shine-01 :aspect [activity 60% | state 40%]
(s2s / shine-01
    :ARG0 (s2l / lake
        :ARG1-of (s2f / freeze-01
            :aspect state))
    :aspect activity)

# alignment:
s2s: 4-4
s2l: 3-3
s2f: 2-2

# document level annotation:


################################################################################
# :: snt3
Index: 1    2     3
Words: Nora slept soundly

# sentence level graph:
# status: drafted
# review: no node for “soundly”
# review: :temporal [s2s :after 60% | s2s :overlap 40%] s3s
# relations: drafted
(s3s / sleep-01
    :aspect activity)

# alignment:
s3s: 2-2

# document level annotation:
(s3s0 / sentence
    :temporal ((s2s :after s3s)))
`;
