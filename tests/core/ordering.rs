use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use revenant::order::Order;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn ties_keep_their_order_as_in_the_standard_sort(keys in prop::collection::vec(0..9u8, 0..60)) {
        let items: Vec<(u8, usize)> = keys.into_iter().zip(0..).collect();
        let [mut expected, mut by_key, mut by_cached_key] = [items.clone(), items.clone(), items];
        expected.sort_by_key(|(key, _)| *key);
        by_key.order_by_key(|(key, _)| *key);
        by_cached_key.order_by_cached_key(|(key, _)| *key);
        prop_assert_eq!(&by_key, &expected);
        prop_assert_eq!(&by_cached_key, &expected);
    }
}
