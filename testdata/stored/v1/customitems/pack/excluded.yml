material: SWROD
